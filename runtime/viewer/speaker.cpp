#include "runtime/viewer/speaker.hpp"

namespace bitumen::viewer {

Speaker::Speaker() {
  constexpr Uint16 kBufferSamples = 1024;
  const auto fill = [](void* synth, Uint8* bytes, int count) {
    static_cast<Synth*>(synth)->render({reinterpret_cast<float*>(bytes), count / sizeof(float)});
  };
  const SDL_AudioSpec wanted{.freq = kSampleRate,
                             .format = AUDIO_F32SYS,
                             .channels = 1,
                             .samples = kBufferSamples,
                             .callback = fill,
                             .userdata = &synth_};
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(const Sounds& sounds) {
  if (device_ == 0) return;
  SDL_LockAudioDevice(device_);
  synth_.play(sounds);
  SDL_UnlockAudioDevice(device_);
}

}  // namespace bitumen::viewer
