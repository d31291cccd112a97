#include "runtime/viewer/input.hpp"

#include <algorithm>

namespace bitumen::viewer {
namespace {

template <class Meaning>
struct Binding {
  Meaning meaning;
  SDL_Scancode key;
  SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_INVALID;
};

constexpr auto kCommands = std::to_array<Binding<Command>>({
    {Command::Menu, SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START},
    {Command::Restart, SDL_SCANCODE_BACKSPACE},
    {Command::Replay, SDL_SCANCODE_P, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {Command::Camera, SDL_SCANCODE_C, SDL_CONTROLLER_BUTTON_BACK},
    {Command::Overlay, SDL_SCANCODE_F1},
    {Command::Fullscreen, SDL_SCANCODE_F11},
    {Command::Mute, SDL_SCANCODE_M},
});

constexpr auto kMenuKeys = std::to_array<Binding<MenuKey>>({
    {MenuKey::Up, SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {MenuKey::Down, SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {MenuKey::Left, SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {MenuKey::Right, SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {MenuKey::Accept, SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
    {MenuKey::Up, SDL_SCANCODE_W},
    {MenuKey::Down, SDL_SCANCODE_S},
    {MenuKey::Left, SDL_SCANCODE_A},
    {MenuKey::Right, SDL_SCANCODE_D},
    {MenuKey::Accept, SDL_SCANCODE_KP_ENTER},
});

template <class Meaning, size_t Count>
void translate(const SDL_Event& event, const std::array<Binding<Meaning>, Count>& bindings,
               std::vector<Meaning>& meant) {
  for (const Binding<Meaning>& binding : bindings) {
    if ((event.type == SDL_KEYDOWN && event.key.keysym.scancode == binding.key) ||
        (event.type == SDL_CONTROLLERBUTTONDOWN && event.cbutton.button == binding.button)) {
      meant.push_back(binding.meaning);
    }
  }
}

}  // namespace

// A machine that cannot list gamepads still has its keyboard.
Input::Input() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

Intent Input::poll(float seconds) {
  Intent intent;
  tapped_.clear();
  dragged_ = glm::vec2(0);
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) take(event, intent);
  intent.controls = controls();
  intent.flight = flight(seconds);
  glm::ivec2 mouse;
  SDL_GetMouseState(&mouse.x, &mouse.y);
  intent.pointer.pixel = mouse;
  return intent;
}

void Input::take(const SDL_Event& event, Intent& intent) {
  const bool repeat = event.type == SDL_KEYDOWN && event.key.repeat != 0;
  if (!repeat) translate(event, kCommands, intent.commands);
  translate(event, kMenuKeys, intent.menu_keys);
  if (event.type == SDL_QUIT) intent.commands.push_back(Command::Quit);
  if (event.type == SDL_KEYDOWN) tapped_.push_back(event.key.keysym.scancode);
  if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) intent.pointer.clicked = true;
  if (event.type == SDL_MOUSEMOTION && event.motion.state != 0)
    dragged_ += glm::vec2(event.motion.xrel, -event.motion.yrel);
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) pads_.push_back(pad);
  }
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(event.cdevice.which);
    if (std::erase(pads_, pad) > 0) SDL_GameControllerClose(pad);
  }
}

bool Input::held(std::initializer_list<SDL_Scancode> keys) const {
  const Uint8* down = SDL_GetKeyboardState(nullptr);
  return std::ranges::any_of(keys,
                             [&](SDL_Scancode key) { return down[key] != 0 || std::ranges::count(tapped_, key) > 0; });
}

bool Input::held(SDL_GameControllerButton button) const {
  return std::ranges::any_of(pads_,
                             [&](SDL_GameController* pad) { return SDL_GameControllerGetButton(pad, button) != 0; });
}

float Input::axis(SDL_GameControllerAxis which) const {
  constexpr float kDeadZone = 0.12;
  float sum = 0;
  for (SDL_GameController* pad : pads_) {
    const float raw = static_cast<float>(SDL_GameControllerGetAxis(pad, which)) / SDL_JOYSTICK_AXIS_MAX;
    sum += std::copysign(sim::ramp(std::abs(raw), kDeadZone, 1), raw);
  }
  return sum;
}

float Input::either_way(std::initializer_list<SDL_Scancode> less, std::initializer_list<SDL_Scancode> more,
                        SDL_GameControllerAxis stick) const {
  return glm::clamp(static_cast<float>(held(more)) - static_cast<float>(held(less)) + axis(stick), -1.F, 1.F);
}

sim::Controls Input::controls() const {
  return {.throttle = either_way({}, {SDL_SCANCODE_W, SDL_SCANCODE_UP}, SDL_CONTROLLER_AXIS_TRIGGERRIGHT),
          .brake = either_way({}, {SDL_SCANCODE_S, SDL_SCANCODE_DOWN}, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
          .steer = either_way({SDL_SCANCODE_A, SDL_SCANCODE_LEFT}, {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT},
                              SDL_CONTROLLER_AXIS_LEFTX),
          .drift = held({SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}) || held(SDL_CONTROLLER_BUTTON_X),
          .boost = held({SDL_SCANCODE_SPACE}) || held(SDL_CONTROLLER_BUTTON_A),
          .reset = held({SDL_SCANCODE_R}) || held(SDL_CONTROLLER_BUTTON_Y),
          .use = held({SDL_SCANCODE_E}) || held(SDL_CONTROLLER_BUTTON_B)};
}

Flight Input::flight(float seconds) const {
  constexpr float kTurnRate = 1.6;  // radians a second
  constexpr float kRadiansPerPixel = 0.004;
  const glm::vec2 turn(either_way({SDL_SCANCODE_LEFT}, {SDL_SCANCODE_RIGHT}, SDL_CONTROLLER_AXIS_RIGHTX),
                       -either_way({SDL_SCANCODE_UP}, {SDL_SCANCODE_DOWN}, SDL_CONTROLLER_AXIS_RIGHTY));
  return {.move = {either_way({SDL_SCANCODE_A}, {SDL_SCANCODE_D}, SDL_CONTROLLER_AXIS_LEFTX),
                   either_way({}, {SDL_SCANCODE_E}, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) -
                       either_way({}, {SDL_SCANCODE_Q}, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                   -either_way({SDL_SCANCODE_W}, {SDL_SCANCODE_S}, SDL_CONTROLLER_AXIS_LEFTY)},
          .turn = turn * kTurnRate * seconds + dragged_ * kRadiansPerPixel,
          .fast = controls().drift};
}

}  // namespace bitumen::viewer
