#pragma once

#include <SDL.h>

#include "runtime/viewer/synth.hpp"

namespace bitumen::viewer {

/// The synthesiser on the default audio device. Where there is none, it is silent.
class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  void play(const Sounds& sounds);

 private:
  Synth synth_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace bitumen::viewer
