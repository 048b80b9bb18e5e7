package gbb

import (
	"slices"

	"wordarena/engine/gbb"
	"wordarena/screens/internal/stage"
)

// The scores that get a remark, for a hand of the usual size.
const bigPlay, smallPlay = 18, 4

// banter is the lines that depend on who the other side is. In them "{}" is its
// name.
type banter struct {
	bigPlays, smallPlays, passes      stage.Heckles
	replies, bigReplies, stuckReplies stage.Heckles
	leads, trails, wins, losses       stage.Heckles
	// quick is set if replies come so soon that what is said of the player's own
	// turn should outlast them.
	quick bool
}

// heckleOwnTurn remarks on the player's turn if it stands out.
func (g *duel) heckleOwnTurn() string {
	var lines stage.Heckles
	turn := g.view.Last[g.view.Seat]
	play := turn.Play
	dear := slices.IndexFunc(play.Tiles, func(t gbb.Tile) bool { return g.view.Value(t.Letter) == 4 })
	switch {
	case turn.Action == gbb.TimedOut:
		lines = timeOuts
	case turn.Action == gbb.Exchanged:
		lines = exchanges
	case turn.Action != gbb.Played:
		lines = g.banter.passes
	case len(play.Tiles) == g.view.Options.Hand && len(play.Tiles) > 4:
		lines = wholeHands
	case play.Score >= g.big():
		lines = g.banter.bigPlays
	case len(play.Words) > 2:
		lines = crossings
	case dear >= 0 && g.s.Rand.IntN(2) == 0:
		return g.s.Heckle(dearLetters, string(play.Tiles[dear].Letter))
	case play.Score <= smallPlay && g.lead() < 0:
		lines = g.banter.smallPlays
	default:
		return ""
	}
	return g.s.Heckle(lines, g.rival)
}

func (g *duel) big() int { return bigPlay * g.view.Options.Hand / gbb.DefaultOptions().Hand }

func (g *duel) heckleReply() string {
	turn, lines := g.view.Last[g.other()], g.banter.replies
	switch lead := g.lead(); {
	case turn.Action != gbb.Played:
		lines = g.banter.stuckReplies
	case g.view.Bag == 0:
		lines = lastTiles
	case turn.Play.Score >= g.big():
		lines = g.banter.bigReplies
	case lead > 0:
		lines = g.banter.leads
	case lead < -2*g.big():
		lines = g.banter.trails
	}
	return g.s.Heckle(lines, g.rival)
}

var (
	wholeHands = stage.Heckles{
		"Every tile! No bonus, only glory.",
		"You cleaned your plate.",
		"The whole hand, in one gulp.",
		"Not a tile wasted. Very thrifty.",
		"Empty-handed, and proud of it.",
		"The bag felt that one.",
	}
	crossings = stage.Heckles{
		"So many words for so few tiles.",
		"You knit beautifully.",
		"Across and down at once. Show-off.",
		"A snug fit, that.",
		"Have you thought of bricklaying?",
		"We had to tilt our heads for yours.",
		"Buy one word, get the rest free.",
	}
	dearLetters = stage.Heckles{
		"So that is what a {} is for.",
		"The {} has found a good home.",
		"Glad to see the back of that {}?",
		"Four points a {}. Spend them wisely.",
		"We thought you would never shift the {}.",
		"A round of applause for the {}.",
		"That {} was burning a hole in your hand.",
		"The {} does not get out much.",
	}
	exchanges = stage.Heckles{
		"We never liked those tiles either.",
		"New tiles, new you.",
		"No refunds on this lot.",
		"A poor workman blames the vowels.",
		"Gone, and already forgotten.",
		"Better? Do say they are better.",
	}
	timeOuts = stage.Heckles{
		"Time! That counts as a pass.",
		"The clock won that turn.",
		"Out of time, so you passed.",
		"Time is up. Was it a good one?",
		"The bell rang, and the turn went.",
	}
	lastTiles = stage.Heckles{
		"The bag is empty. Make these count.",
		"Last orders, please.",
		"Nothing left in the bag but fluff.",
		"The home straight.",
		"Somebody is stacking the chairs.",
		"Leftovers cost nothing here.",
	}
	walkovers = stage.Heckles{
		"A win is a win.",
		"We shall say that you frightened them.",
		"And we had only just sat down.",
		"Was it something you spelled?",
	}
	draws = stage.Heckles{
		"All that, and nobody lost.",
		"We counted twice.",
		"Half a trophy each.",
		"Honours even. How civil.",
	}
)

var retreats = stage.Heckles{
	"A wise retreat.",
	"We blame the bag.",
	"There will be other tiles.",
	"And we had only just sat down.",
	"Live to spell another day.",
	"We saw nothing. Carry on.",
}
