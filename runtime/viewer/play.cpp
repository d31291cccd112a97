#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "formats/error.hpp"
#include "runtime/viewer/bests.hpp"
#include "runtime/viewer/commands.hpp"
#include "runtime/viewer/input.hpp"
#include "runtime/viewer/screen.hpp"
#include "runtime/viewer/speaker.hpp"
#include "runtime/viewer/window.hpp"

namespace bitumen::viewer {
namespace {

/// After a longer frame the game falls behind the clock, so that a stall does not fling the car ahead.
constexpr float kLongestFrameSeconds = 0.25;
constexpr float kWatchSeconds = 0.3;

/// The window's loop: the menu, or a game.
class Player {
 public:
  explicit Player(const PlayArguments& arguments)
      : arguments_(arguments),
        settings_(arguments.game),
        window_(Window::Kind::Desktop, arguments.size),
        fleet_(sim::load_fleet(arguments.cars_folder)),
        screen_(arguments.quality),
        menu_(fleet_, arguments.game),
        overlay_(arguments.overlay) {
    arguments.level.empty() ? open_menu() : start_first();
  }

  void run() {
    for (auto last = std::chrono::steady_clock::now(); running_;) {
      const auto now = std::chrono::steady_clock::now();
      const float seconds = std::min(std::chrono::duration<float>(now - last).count(), kLongestFrameSeconds);
      last = now;
      const Intent intent = input_.poll(seconds);
      for (const Command command : intent.commands) obey(command);
      in_menu_ ? run_menu(intent, seconds) : run_game_or_refuse(intent, seconds);
      SDL_GL_SwapWindow(window_.get());
    }
    if (!session_ || arguments_.record.empty()) return;
    sim::write_replay(arguments_.record, session_->stage()->level(), fleet_, session_->tape().replay());
  }

 private:
  void tell(std::string_view news) const {
    if (!arguments_.events) return;
    fmt::print("{}\n", on_one_line(news));
    std::fflush(stdout);
  }

  void tell_events(const sim::World& world) const {
    for (const sim::Event& event : world.events()) {
      if (event.car != world.player().body.id) continue;
      if (event.kind == sim::EventKind::Impact) tell(fmt::format("impact {:.1f} m/s", event.strength));
      if (event.kind == sim::EventKind::Wreck) tell("wreck");
      if (event.kind == sim::EventKind::Takedown) tell("takedown");
      if (event.kind == sim::EventKind::Reset) tell("reset");
      const std::string_view item = kItemNames[static_cast<size_t>(event.item)];
      if (event.kind == sim::EventKind::PickedUp) tell(fmt::format("pick up {}", item));
      if (event.kind == sim::EventKind::Used) tell(fmt::format("use {}", item));
      if (event.kind == sim::EventKind::Entered)
        tell(fmt::format("enter {}", kHazardNames[static_cast<size_t>(event.hazard)]));
    }
  }

  [[nodiscard]] std::unique_ptr<Session> load(std::shared_ptr<Stage> stage, sim::Replay replay) {
    auto session = std::make_unique<Session>(std::move(stage), fleet_, garage_, std::move(replay));
    session->on_step = [this](const sim::World& world) { tell_events(world); };
    session->on_end = [this] { conclude(); };
    if (session->ghost()) haunt(*session);
    return session;
  }

  /// Brings back the best lap, and keeps any better one. A file that cannot be read is left alone.
  void haunt(Session& session) const {
    const sim::World& world = session.game().world();
    try {
      const std::filesystem::path file = ghost_file(bests_file(), world.level(), session.game().offer());
      if (exists(file)) session.ghost().emplace(world, sim::read_lap(file, world.level(), fleet_));
      session.on_best_lap = [file, &session](const sim::Lap& lap) {
        try {
          sim::write_lap(file, session.stage()->level(), lap);
        } catch (const DataError& error) {
          session.hud().remark(error.what());
        }
      };
    } catch (const std::runtime_error& error) {
      session.hud().remark(error.what());
    }
  }

  void conclude() {
    const sim::Game& game = session_->game();
    try {
      if (const std::optional<sim::Figure> score = game.result().score) {
        session_->hud().show_best(keep_best(bests_file(), game.world().level(), game.offer(), *score));
      }
    } catch (const std::runtime_error& error) {
      session_->hud().remark(error.what());
    }
    tell(game.outcome() == sim::Outcome::Won ? "won" : game.outcome() == sim::Outcome::Lost ? "lost" : "undecided");
  }

  void rewind(sim::Replay replay) {
    const CameraKind camera = session_->camera().kind();
    session_ = load(session_->stage(), std::move(replay));
    session_->camera().set_kind(camera);
    tell(session_->tape().replaying() ? "replay" : "restart");
  }

  void restart() { rewind({settings_}); }

  /// The game that the command line asks for.
  void start_first() {
    const auto stage = std::make_shared<Stage>(arguments_.level);
    start(stage, first_game(arguments_, stage->level(), fleet_));
  }

  void start(const std::shared_ptr<Stage>& stage, sim::Replay replay) {
    session_ = load(stage, std::move(replay));
    session_->camera().set_kind(arguments_.camera);
    settings_ = session_->tape().replay().settings;
    in_menu_ = false;
    tell(fmt::format("drive {} in {}", stage->level().folder.string(), session_->game().world().player().model->id));
  }

  void start(const std::filesystem::path& level) {
    sim::GameSettings settings = settings_;
    settings.car = menu_.car().id;
    settings.mode = menu_.game().mode;
    settings.event = menu_.game().event;
    start(std::make_shared<Stage>(level), {settings});
  }

  void reload() {
    try {
      std::unique_ptr<Session> fresh = load(std::make_shared<Stage>(session_->stage()->level().folder), {settings_});
      fresh->take_over_from(*session_);
      session_ = std::move(fresh);
      session_->hud().remark("The level was rebuilt");
      const glm::vec3 place = session_->game().world().player().body.pose.position;
      tell(fmt::format("reload at {:.0f},{:.0f},{:.0f}", place.x, place.y, place.z));
    } catch (const DataError& error) {
      session_->hud().remark(error.what());
      tell(fmt::format("refuse {}", error.what()));
    }
  }

  void open_menu() {
    menu_.open(arguments_.levels_folder, session_ ? session_->stage()->level().folder : "");
    in_menu_ = true;
    tell("menu");
  }

  void obey(Command command) {
    if (command == Command::Quit) running_ = false;
    if (command == Command::Menu) in_menu_ ? act(MenuAction::Resume) : open_menu();
    if (command == Command::Restart && !in_menu_) restart();
    if (command == Command::Replay && !in_menu_) rewind(session_->tape().replay());
    if (command == Command::Camera && !in_menu_) session_->camera().next_kind();
    if (command == Command::Overlay) overlay_ = !overlay_;
    if (command == Command::Fullscreen) window_.toggle_fullscreen();
    if (command == Command::Mute) muted_ = !muted_;
  }

  void act(MenuAction action) {
    if (action == MenuAction::Quit) running_ = false;
    if (action == MenuAction::Resume && session_) in_menu_ = false;
    if (action != MenuAction::Drive) return;
    try {
      start(menu_.level());
    } catch (const DataError& error) {
      refuse(error);
    }
  }

  void refuse(const DataError& error) {
    menu_.complain(error.what());
    tell(fmt::format("refuse {}", error.what()));
  }

  [[nodiscard]] Sheet sheet(const Intent& intent) const {
    glm::ivec2 units;
    SDL_GetWindowSize(window_.get(), &units.x, &units.y);
    const glm::ivec2 pixels = window_.pixels();
    return {0, pixels, {intent.pointer.pixel * glm::vec2(pixels) / glm::vec2(units), intent.pointer.clicked}};
  }

  void run_menu(const Intent& intent, float seconds) {
    speaker_.play({});
    menu_seconds_ += seconds;
    for (const MenuKey key : intent.menu_keys) {
      if (in_menu_) act(menu_.press(key));
    }
    act(screen_.draw_menu(sheet(intent), menu_, garage_, menu_seconds_));
  }

  void run_game(const Intent& intent, float seconds) {
    if ((unwatched_seconds_ += seconds) > kWatchSeconds) {
      unwatched_seconds_ = 0;
      if (session_->stage()->rebuilt()) reload();
    }
    if (session_->hud().shows_result() && std::ranges::count(intent.menu_keys, MenuKey::Accept) > 0) restart();
    Camera& camera = session_->camera();
    const bool flying = camera.kind() == CameraKind::Free;
    if (flying) camera.fly(intent.flight, session_->stage()->level().solids, seconds);
    const sim::Controls controls = flying ? sim::Controls{} : intent.controls;
    const Sounds sounds = session_->advance(seconds, arguments_.autopilot ? std::nullopt : std::optional(controls));
    speaker_.play(muted_ ? Sounds{} : sounds);
    screen_.draw_game(sheet(intent), *session_, camera.view(), {.overlay = overlay_});
  }

  /// A sector may be broken, or a rebuild may have taken it away before the player has noticed.
  void run_game_or_refuse(const Intent& intent, float seconds) {
    try {
      run_game(intent, seconds);
    } catch (const DataError& error) {
      const std::shared_ptr<Stage> failed = session_->stage();
      if (failed->outdated()) reload();
      if (session_->stage() != failed) return;
      open_menu();
      session_.reset();
      refuse(error);
    }
  }

  const PlayArguments& arguments_;
  sim::GameSettings settings_;
  Window window_;
  Input input_;
  Speaker speaker_;
  sim::Fleet fleet_;
  Garage garage_;
  Screen screen_;
  Menu menu_;
  std::unique_ptr<Session> session_;
  bool overlay_;
  bool in_menu_ = false;
  bool muted_ = false;
  bool running_ = true;
  float menu_seconds_ = 0;
  float unwatched_seconds_ = 0;
};

}  // namespace

void run_play(const PlayArguments& arguments) { Player(arguments).run(); }

}  // namespace bitumen::viewer
