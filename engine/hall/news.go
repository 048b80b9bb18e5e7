package hall

import (
	"wordarena/engine/hall/internal/live"
	"wordarena/engine/hall/internal/news"
)

// Item is a sign of life: what a Player, with their Handle of today, did At some
// time in the server's zone. On the wall it has a Line. In the news it has a Game,
// and a Feat, a Record with its Value, or both; a Feat goes on with the RivalHandle
// and the Margin, if it has them. Among the last callers it may be their First.
type Item = news.Item

// ItemID identifies an item. Later ones have higher numbers.
type ItemID = news.ID

// Topic is a list of items.
type Topic = news.Topic

// The topics.
const (
	// Headlines are the few latest of the wall and the news together. Their feed
	// also yields when the open challenges change.
	Headlines   = news.Headlines
	News        = news.News
	Wall        = news.Wall
	LastCallers = news.Callers
)

// Feed is one screen's hold on a list that all callers share. Items returns the
// list, which nobody may change, and takes no lock. Listen returns a channel that
// yields after the next change: soon, but in turn with the other feeds. Close must
// be called.
type Feed[T any] = live.Follower[T]

// Follow returns a feed of a topic, with the newest item first.
func (h *Hall) Follow(t Topic) *Feed[Item] { return h.news.List(t).Follow() }
