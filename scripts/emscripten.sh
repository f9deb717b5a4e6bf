# Sourced by the scripts that build WebAssembly, from the project's root. It puts the pinned em++ on the PATH: the one
# that is there already, or else conda-forge's, which micromamba fetches into build/emscripten.
emscripten=4.0.9

if [ "$(em++ -dumpversion 2>/dev/null | cut -d- -f1)" != "$emscripten" ]; then
  if [ ! -e build/emscripten/bin/em++ ]; then
    command -v micromamba >/dev/null || { echo "this needs Emscripten $emscripten, or micromamba to fetch it" >&2; exit 1; }
    micromamba create --yes --quiet --prefix "$PWD/build/emscripten" --channel conda-forge "emscripten=$emscripten"
  fi
  PATH=$PWD/build/emscripten/bin:$PATH
fi
