bitumen_test(streets bitumen_ground)
