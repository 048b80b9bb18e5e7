package bulletins

import (
	"fmt"
	"strconv"
	"strings"

	"wordarena/door"
	"wordarena/screens/internal/boards"
	"wordarena/screens/internal/ui"
)

// A screen spares the last column, where some terminals wrap, and leaves two of
// 24 rows for a prompt.
const (
	width  = 79
	height = 22
)

// topPlaces is how many places today and this month have.
const topPlaces = 5

// newScreen draws the two bars, and returns what lies between. Being last, the
// lower one also keeps handles from where a host looks for a SAUCE record.
func (e edition) newScreen(title string) (*ui.Page, ui.Canvas) {
	page := new(ui.Page)
	whole := page.Canvas(door.MaxWidth, height).Sub(0, 0, width, height)
	top := whole.Row(0).Fill(ui.BarPaper).Inset(1, 0)
	top.Print(top.Print(0, 0, door.Blue, "WORD ARENA")+3, 0, door.Red, title)
	top.Right(0, door.Black, strings.TrimSpace(e.Name+"  High scores"))
	bottom := whole.Row(height-1).Fill(ui.BarPaper).Inset(1, 0)
	bottom.Print(0, 0, door.Black, "(C) 2026 Word Arena")
	bottom.Right(0, door.Black, "Updated "+e.Updated())
	return page, whole.Inset(0, 1)
}

// picture trims a page, which widgets lay out for 80 columns, to a screen.
func picture(page *ui.Page) *door.Frame {
	page.Width = width
	return &page.Frame
}

// Updated is the edition's time, for a reader.
func (e edition) Updated() string { return e.At.Format("2 Jan 2006 15:04 MST") }

// Day and Month head their boards with dates, which stay true while no server
// runs to turn them.
func (e edition) Day() string   { return e.At.Format("Monday 2 January") }
func (e edition) Month() string { return e.At.Format("January 2006") }

// pointsScreen shows a game's three boards and its records. The leaders have no
// records, and get the logo instead.
func (e edition) pointsScreen(game boards.GameReport, set door.Charset) *door.Frame {
	page, body := e.newScreen(game.Title)
	below := e.drawLately(body, game.Today, game.Month)
	if game.Game != boards.Leaders {
		drawPoints(below.Sub(0, 0, width/2, below.Height()).Window(ui.ArenaPaper, "All time"), game.AllTime, onDark)
		drawOwnRecords(below.After(width/2).Window(ui.ArenaPaper, "Records"), game.Records)
		return picture(page)
	}
	arena := below.Window(ui.ArenaPaper, "All time")
	if logo := arena.Sub(0, 0, arena.Width(), 4); set == door.CP437 {
		logo.Logo(false)
	} else {
		logo.Center(2, door.Yellow, "W O R D   A R E N A")
	}
	columns := arena.Sub(0, 5, arena.Width(), topPlaces)
	if len(game.AllTime) <= topPlaces {
		drawPoints(columns.Inset(width/4+1, 0), game.AllTime, onDark)
	} else {
		drawPoints(columns.Sub(0, 0, width/2-4, topPlaces), game.AllTime, onDark)
		drawPoints(columns.After(width/2), game.AllTime[topPlaces:], onDark)
	}
	return picture(page)
}

// drawLately draws the boards of the day and the month, and returns what is below.
func (e edition) drawLately(body ui.Canvas, today, month []boards.Place) ui.Canvas {
	top := body.Sub(0, 0, width, topPlaces+2)
	drawPoints(top.Sub(0, 0, width/2, top.Height()).Window(ui.ScoreboardPaper, e.Day()), today, onDark)
	drawPoints(top.After(width/2).Window(ui.GalleryPaper, e.Month()), month, onCyan)
	return body.Below(top.Height())
}

// inks are the colours of a board's lines.
type inks struct{ first, other, tag, value door.Color }

var (
	onDark = inks{first: door.Yellow, other: door.LightGray, tag: door.Cyan, value: door.White}
	onCyan = inks{first: door.Yellow, other: door.Black, tag: door.Blue, value: door.White}
)

func drawPoints(c ui.Canvas, places []boards.Place, ink inks) { drawPlaces(c, places, ui.Number, ink) }

func drawPlaces(c ui.Canvas, places []boards.Place, format func(int) string, ink inks) {
	if len(places) == 0 {
		c.Center((c.Height()-1)/2, ink.other, "Nobody yet.")
	}
	for y, place := range places {
		drawPlace(c.Row(y), place, format(place.Value), ink)
	}
}

func drawPlace(row ui.Canvas, place boards.Place, value string, ink inks) {
	if place.Rank == 1 {
		ink.other, ink.value = ink.first, ink.first
	}
	row.Sub(0, 0, 3, 1).Right(0, ink.other, strconv.Itoa(place.Rank)+".")
	drawHolder(row.After(4), place.Handle, value, ink)
}

// drawHolder draws a handle, and a value at the right edge. A board's tag has a
// colour of its own, which no local handle can imitate.
func drawHolder(row ui.Canvas, handle, value string, ink inks) {
	handle = ui.Cut(handle, row.Width()-ui.Len(value)-1)
	row.Print(0, 0, ink.other, handle)
	if at := strings.LastIndex(handle, "@"); at >= 0 {
		row.Print(ui.Len(handle[:at]), 0, ink.tag, handle[at:])
	}
	row.Right(0, ink.value, value)
}

// drawMore owns up to records for which there was no room.
func drawMore(row ui.Canvas, n int) {
	if n > 0 {
		row.Right(0, door.LightGreen, fmt.Sprintf("%d more in the game", n))
	}
}
