#include "pipeline/fetch/curl.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include "formats/error.hpp"

namespace bitumen {
namespace {

void* checked(void* loaded) {
  if (loaded == nullptr) throw DataError(fmt::format("downloading needs libcurl 7.84 or later: {}", dlerror()));
  return loaded;
}

Curl load() {
  void* library = checked(dlopen("libcurl.so.4", RTLD_NOW));
  const auto bind = [library]<class Function>(Function& function, const char* name) {
    function = reinterpret_cast<Function>(checked(dlsym(library, name)));
  };
  Curl curl{};
  bind(curl.easy_init, "curl_easy_init");
  bind(curl.easy_cleanup, "curl_easy_cleanup");
  bind(curl.easy_setopt, "curl_easy_setopt");
  bind(curl.easy_perform, "curl_easy_perform");
  bind(curl.easy_getinfo, "curl_easy_getinfo");
  bind(curl.easy_header, "curl_easy_header");
  bind(curl.easy_strerror, "curl_easy_strerror");
  bind(curl.easy_escape, "curl_easy_escape");
  bind(curl.free, "curl_free");
  return curl;
}

}  // namespace

const Curl& Curl::get() {
  static const Curl kCurl = load();
  return kCurl;
}

}  // namespace bitumen
