package matches

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
)

func TestGainsAreElos(t *testing.T) {
	for _, c := range []struct {
		own, opponent int
		verdict       engine.Verdict
		want          int
	}{
		{1500, 1500, engine.Won, 16}, {1500, 1500, engine.Drew, 0}, {1500, 1500, engine.Lost, -16},
		// 400 points are odds of ten to one.
		{1900, 1500, engine.Won, 3}, {1900, 1500, engine.Drew, -13}, {1900, 1500, engine.Lost, -29},
		{2300, 1500, engine.Won, 0}, {1500, 2300, engine.Won, 32},
	} {
		if got := gain(c.own, c.opponent, c.verdict, fullStake); got != c.want {
			t.Errorf("%d %s against %d and gained %d, want %d", c.own, c.verdict, c.opponent, got, c.want)
		}
	}
}

func anyRating(r *rand.Rand, spread int) Rating {
	return Rating{Points: firstRating + r.IntN(spread), Won: 1 + r.IntN(3)}
}

func TestRanksAreThoseOfASortedList(t *testing.T) {
	var l Ladder
	l.empty()
	r, model := rand.New(rand.NewPCG(1, 2)), map[accounts.ID]Rating{}
	for range 500 {
		player := accounts.ID(1 + r.Uint64N(30))
		if model[player] = anyRating(r, 5); r.IntN(5) == 0 {
			delete(model, player)
		}
		l.set(climber{"game", player}, model[player])

		var want []rung
		for player, rating := range model {
			want = append(want, rungOf(player, rating))
		}
		slices.SortFunc(want, rung.compare)
		board := l.Board("game", player, 100)
		for i, rung := range want {
			if _, rank := l.Rating("game", rung.player); rank != i+1 || board.Players != len(want) || board.Top[i].Player != rung.player {
				t.Fatalf("player %d has rank %d on %+v, want %d", rung.player, rank, board, i+1)
			}
		}
	}
}

// BenchmarkLadder is what the ladder adds to the end of a game, and to a frame.
func BenchmarkLadder(b *testing.B) {
	for _, players := range []uint64{100, 100_000} {
		var l Ladder
		l.empty()
		r := rand.New(rand.NewPCG(1, 2))
		anyone := func() climber { return climber{"game", accounts.ID(1 + r.Uint64N(players))} }
		for player := range accounts.ID(players) { // from the top down, which is quick
			l.set(climber{"game", player + 1}, Rating{Points: 2000 - int(1000*uint64(player)/players), Won: 1}) //nolint:gosec // at most 1000
		}
		b.Run("move/"+strconv.FormatUint(players, 10), func(b *testing.B) {
			for b.Loop() {
				l.set(anyone(), anyRating(r, 500))
			}
		})
		b.Run("top5/"+strconv.FormatUint(players, 10), func(b *testing.B) {
			for b.Loop() {
				l.Board("game", anyone().player, 5)
			}
		})
	}
}
