# Runs one git hook twice over: the user's own, then the course's. Either can block.
# The first argument is the hook's name, and the rest are git's. hooks.js installs this file.
name=$1
shift

# The folder that git would use without this project.
folder=$(git config --type=path --get-all core.hooksPath | grep -v -e '/kata-hooks$' -e '^\.husky/_$' | tail -n 1)
theirs=${folder:-$(git rev-parse --git-common-dir)/hooks}/$name
ours=.husky/_/$name

if [ ! -x "$theirs" ]; then
  [ ! -x "$ours" ] || exec "$ours" "$@"
  exit 0
fi
[ -x "$ours" ] || exec "$theirs" "$@"

# Each needs all of the input. The full stop keeps the shell from cutting its last line end.
input=$(cat && echo .)
status=0
for hook in "$theirs" "$ours"; do
  printf %s "${input%.}" | "$hook" "$@" || status=$?
done
exit $status
