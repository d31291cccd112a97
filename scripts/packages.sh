# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs, and a way to get them. Sourced by the other scripts.

build_packages=(
  ccache cmake g++ git ninja-build pkg-config
  catch2 libagg2-dev libbullet-dev libbz2-dev libcereal-dev libcgal-dev libcli11-dev libcpp-httplib-dev
  libcurl4-openssl-dev libdeflate-dev
  libexpat1-dev libfmt-dev libgeographiclib-dev libglm-dev liblemon-dev libmeshoptimizer-dev libminizip-dev
  libosmium2-dev libpolyclipping-dev libspng-dev libstb-dev libtbb-dev libtinygltf-dev libtomlplusplus-dev
  libmimalloc-dev libsimdjson-dev libutf8proc-dev libxxhash-dev nlohmann-json3-dev zlib1g-dev
  fonts-roboto-unhinted libegl-mesa0 libegl1 libepoxy-dev libgl1-mesa-dri libimgui-dev libsdl2-dev
)
test_packages=(iproute2 munge slurm-client slurmctld slurmd xauth xdotool xvfb)
lint_packages=(clang-format clang-tidy flake8 mypy shellcheck)
bench_packages=(osmium-tool python3 sumo time)

# Installs those of the named packages that are missing. Where there is no apt, it names them all and carries on.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. Install your system's counterparts of these Debian packages: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
}
