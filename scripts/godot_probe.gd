# Loads an imported level, and drops a ray on its Spawn. See check_godot.sh.
extends SceneTree

var level


func _init():
	level = load("res://level.glb").instance()
	root.add_child(level)


func _iteration(_delta):
	if Engine.get_physics_frames() < 2:
		return false
	var spawn = level.find_node("Spawn").global_transform.origin
	var hit = level.get_world().direct_space_state.intersect_ray(spawn + Vector3.UP, spawn + Vector3.DOWN)
	if hit and hit.position.distance_to(spawn) < 0.1:
		print("The spawn stands on the collision of ", hit.collider.get_parent().name)
	quit()
	return true
