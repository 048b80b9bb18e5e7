package main

import (
	"runtime/debug"
	"testing"
)

func TestTheVersionComesFromTheReleaseOrElseFromGit(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ release, module, want string }{
		{"v2.0.0", "v1.2.3", "2.0.0"},
		{"", "v1.2.3", "1.2.3"},
		{"", "v1.2.4-0.20260102030405-0123456789ab+dirty", "1.2.4-0.20260102030405-0123456789ab+dirty"},
		{"", "(devel)", "devel"},
		{"", "", "devel"},
	} {
		if got := versionOf(c.release, &debug.BuildInfo{Main: debug.Module{Version: c.module}}); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
