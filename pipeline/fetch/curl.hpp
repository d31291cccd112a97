#pragma once

#include <curl/curl.h>

namespace bitumen {

/// libcurl, loaded on first use. Linking it would load some thirty libraries at the start of every build, which
/// takes longer than compiling a small level.
struct Curl {
  /// Throws `DataError` if the library is not installed.
  static const Curl& get();

  decltype(&curl_easy_init) easy_init;
  decltype(&curl_easy_cleanup) easy_cleanup;
  decltype(&curl_easy_setopt) easy_setopt;
  decltype(&curl_easy_perform) easy_perform;
  decltype(&curl_easy_getinfo) easy_getinfo;
  decltype(&curl_easy_header) easy_header;
  decltype(&curl_easy_strerror) easy_strerror;
  decltype(&curl_easy_escape) easy_escape;
  decltype(&curl_free) free;
};

}  // namespace bitumen
