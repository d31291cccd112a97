#include "pipeline/fetch/http.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <memory>

#include "formats/error.hpp"
#include "pipeline/fetch/curl.hpp"
#include "pipeline/osm/values.hpp"

namespace bitumen {
namespace {

using namespace std::chrono_literals;

constexpr const char* kUserAgent = "bitumen/" BITUMEN_VERSION " (compiles OpenStreetMap extracts into game levels)";
constexpr long kTooManyRequests = 429;
constexpr std::array<long, 5> kBusyStatuses = {kTooManyRequests, 502, 503, 504, 509};
constexpr int kAttempts = 4;
constexpr long kMostRedirects = 5;
constexpr std::chrono::seconds kConnectTimeout = 30s;
/// A reply that trickles on for this many times the time-out is given up too.
constexpr int kTimeoutsInAll = 10;
/// Overpass asks for this wait after a 429, and sends no `Retry-After`.
constexpr std::chrono::seconds kRateLimitWait = 30s;
constexpr std::chrono::seconds kOverloadWait = 5s;
constexpr std::chrono::seconds kLongestWait = 300s;

/// One exchange with a server.
class Transfer {
 public:
  Transfer(const HttpRequest& request, const HttpSettings& settings) : settings_(settings) {
    if (!handle_) throw DataError("libcurl cannot start");
    set(CURLOPT_URL, request.url.c_str());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, kMostRedirects);
    set(CURLOPT_POSTREDIR, long{CURL_REDIR_POST_ALL});
    set(CURLOPT_USERAGENT, kUserAgent);
    set(CURLOPT_ACCEPT_ENCODING, "");
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT, long{std::min(kConnectTimeout, settings.timeout).count()});
    set(CURLOPT_TIMEOUT, long{settings.timeout.count() * kTimeoutsInAll});
    set(CURLOPT_WRITEFUNCTION, on_data);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_XFERINFOFUNCTION, on_progress);
    set(CURLOPT_XFERINFODATA, this);
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_ERRORBUFFER, detail_.data());
    if (!request.form_data.empty()) set(CURLOPT_COPYPOSTFIELDS, ("data=" + escaped(request.form_data)).c_str());
  }

  HttpReply run() {
    check(curl_.easy_perform(handle_.get()));
    curl_off_t retry_after = 0;
    curl_.easy_getinfo(handle_.get(), CURLINFO_RESPONSE_CODE, &reply_.status);
    curl_.easy_getinfo(handle_.get(), CURLINFO_RETRY_AFTER, &retry_after);
    reply_.retry_after = std::chrono::seconds(retry_after);
    curl_header* error = nullptr;
    if (curl_.easy_header(handle_.get(), "Error", 0, CURLH_HEADER, -1, &error) == CURLHE_OK)
      reply_.error = error->value;
    return std::move(reply_);
  }

 private:
  using Clock = std::chrono::steady_clock;

  template <class Value>
  void set(CURLoption option, Value value) {
    check(curl_.easy_setopt(handle_.get(), option, value));
  }

  [[nodiscard]] std::string escaped(const std::string& text) const {
    const std::unique_ptr<char, void (*)(void*)> result(curl_.easy_escape(handle_.get(), text.c_str(), 0), curl_.free);
    return result.get();
  }

  void check(CURLcode code) const {
    if (code == CURLE_OK) return;
    if (code == CURLE_PARTIAL_FILE) throw DataError("the reply is cut off");
    if (code == CURLE_ABORTED_BY_CALLBACK) {
      throw DataError(
          fmt::format("the server was silent for {} s; try later, or raise --timeout", settings_.timeout.count()));
    }
    if (code == CURLE_WRITE_ERROR) {
      throw DataError(fmt::format("the reply is over {} MB; use a smaller box, or raise --max-size",
                                  settings_.most_bytes / HttpSettings::kMegabyte));
    }
    throw DataError(clean_text(detail_.front() != '\0' ? detail_.data() : curl_.easy_strerror(code)));
  }

  static size_t on_data(char* bytes, size_t /*one*/, size_t size, void* self) {
    Transfer& transfer = *static_cast<Transfer*>(self);
    if (transfer.reply_.body.size() + size > transfer.settings_.most_bytes) return 0;
    transfer.reply_.body.append(bytes, size);
    transfer.last_heard_ = Clock::now();
    return size;
  }

  static int on_progress(void* self, curl_off_t total, curl_off_t done, curl_off_t /*to_send*/, curl_off_t /*sent*/) {
    const Transfer& transfer = *static_cast<Transfer*>(self);
    transfer.settings_.progress(done, total);
    return Clock::now() - transfer.last_heard_ > transfer.settings_.timeout ? 1 : 0;
  }

  const Curl& curl_ = Curl::get();
  const HttpSettings& settings_;
  std::array<char, CURL_ERROR_SIZE> detail_{};
  std::unique_ptr<CURL, void (*)(CURL*)> handle_{curl_.easy_init(), curl_.easy_cleanup};
  Clock::time_point last_heard_ = Clock::now();
  HttpReply reply_;
};

std::chrono::seconds wait_after(const HttpReply& reply, int failures_before) {
  if (reply.retry_after > 0s) return reply.retry_after;
  return (reply.status == kTooManyRequests ? kRateLimitWait : kOverloadWait) * (1 << failures_before);
}

}  // namespace

std::string HttpReply::complaint() const {
  constexpr size_t kLongestQuote = 200;
  const bool markup = trimmed(body).starts_with('<');
  const std::string said = clean_text(!error.empty() || markup ? error : body.substr(0, kLongestQuote));
  return fmt::format("the server answers {}{}", status, said.empty() ? "" : fmt::format(", \"{}\"", said));
}

HttpReply send(const HttpRequest& request, const HttpSettings& settings) {
  for (int attempt = 1;; ++attempt) {
    HttpReply reply = Transfer(request, settings).run();
    if (std::ranges::count(kBusyStatuses, reply.status) == 0) return reply;
    const std::chrono::seconds wait = wait_after(reply, attempt - 1);
    if (wait > kLongestWait) throw DataError(fmt::format("{}; try again in {} s", reply.complaint(), wait.count()));
    if (attempt == kAttempts) {
      throw DataError(fmt::format("{}, still busy after {} tries; try later", reply.complaint(), kAttempts));
    }
    settings.wait(reply.complaint(), wait);
  }
}

std::string body_of(HttpReply reply) {
  if (reply.status != HttpReply::kOk) throw DataError(reply.complaint());
  return std::move(reply.body);
}

}  // namespace bitumen
