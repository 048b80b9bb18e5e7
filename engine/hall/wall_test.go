package hall_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"wordarena/engine/hall"
)

func refusedWith(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

func TestTheWallTakesOnlyCleanShortLines(t *testing.T) {
	serve(t, hall.Config{Limits: hall.Limits{WallLines: 2}}, func(t *testing.T, s *server) {
		ann := s.player("Ann")
		is(t, s.call("").WriteOnWall("hello"), hall.ErrGuest)
		check(t, ann.WriteOnWall("  anyone \x1b[2Jup   for\u202e tiles?"))
		for line, why := range map[string]string{
			" \x07 ":                "a few words",
			strings.Repeat("é", 61): "up to 60",
			"well, sh1t":            "family game",
			"well, sh\u0456t":       "family game",
			"ANYONE up for tiles?":  "already",
		} {
			refusedWith(t, ann.WriteOnWall(line), why)
		}
		check(t, ann.WriteOnWall(strings.Repeat("é", 60))) // no refusal has counted
		equal(t, "wall", s.read(hall.Wall), "Ann "+strings.Repeat("é", 60)+"; Ann anyone up for tiles?")
	})
}

func TestTheWallsLimitOutlastsARestart(t *testing.T) {
	serve(t, hall.Config{Limits: hall.Limits{WallLines: 2}}, func(t *testing.T, s *server) {
		check(t, s.player("Ann").WriteOnWall("one"))
		time.Sleep(30 * time.Minute)
		check(t, s.player("Ann").WriteOnWall("two"))
		for range 2 {
			refusedWith(t, s.player("Ann").WriteOnWall("three"), "2 an hour")
			s.restart()
		}
		check(t, s.player("Bob").WriteOnWall("three"))
		time.Sleep(30 * time.Minute)
		check(t, s.player("Ann").WriteOnWall("three"))
		refusedWith(t, s.player("Ann").WriteOnWall("four"), "2 an hour")
	})
}

func TestTheOldestLinesMakeWay(t *testing.T) {
	serve(t, hall.Config{Limits: hall.Limits{WallLines: -1}}, func(t *testing.T, s *server) {
		ann := s.player("Ann")
		for i := range 102 {
			check(t, ann.WriteOnWall(fmt.Sprint(i)))
		}
		for range 2 {
			lines := s.Sysop("test").Items(hall.Wall)
			equal(t, "lines", fmt.Sprintf("%d, from %s to %s", len(lines), lines[0].Line, lines[len(lines)-1].Line), "100, from 101 to 2")
			s.restart()
		}
	})
}

func TestTheSysopRemovesLinesAndNews(t *testing.T) {
	serve(t, hall.Config{}, func(t *testing.T, s *server) {
		ann, bob, sysop := s.player("Ann"), s.player("Bob"), s.Sysop("root")
		win(t, ann, 10, forRecord("big"))
		for _, line := range []string{"one", "two"} {
			check(t, ann.WriteOnWall(line))
			check(t, bob.WriteOnWall(line))
		}
		last := sysop.Items(hall.Wall)[0].ID
		check(t, sysop.RemoveItem(sysop.Items(hall.News)[0].ID))
		check(t, sysop.RemoveItem(last))
		refusedWith(t, sysop.RemoveItem(last), "list them again")
		log, err := sysop.Log(1)
		check(t, err)
		equal(t, "audit", log[0].Detail, `Bob: "two"`)

		n, err := sysop.RemoveLines(ann.Player().ID)
		check(t, err)
		equal(t, "Ann's lines", n, 2)
		_, err = sysop.RemoveLines(ann.Player().ID)
		refusedWith(t, err, "Ann has nothing")
		for range 2 {
			equal(t, "headlines", s.read(hall.Headlines), "Bob one")
			s.restart()
		}
	})
}
