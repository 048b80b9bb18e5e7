package ui

import (
	"strings"

	"wordarena/door"
)

// A terminal's stand-in for a letter has one column, which would misspell these.
var spellOut = map[door.Charset]*strings.Replacer{
	door.CP437: strings.NewReplacer("œ", "oe", "Œ", "OE"),
	door.ASCII: strings.NewReplacer("œ", "oe", "Œ", "OE", "æ", "ae", "Æ", "AE", "ß", "ss", "ẞ", "SS"),
}

// SpellOut writes as two letters each ligature that a character set lacks.
func SpellOut(text string, charset door.Charset) string {
	if replacer := spellOut[charset]; replacer != nil {
		return replacer.Replace(text)
	}
	return text
}

// norwegian has the keys that type Norwegian's last three letters, as in ISO 646.
var norwegian = map[rune]rune{'Æ': '[', 'Ø': '\\', 'Å': ']', 'æ': '{', 'ø': '|', 'å': '}'}

// Glyph returns what stands for a tile's letter. In ASCII, Æ, Ø and Å show as the keys
// that type them, or they could not be told from A and O.
func Glyph(letter rune, charset door.Charset) rune {
	if charset == door.ASCII {
		if key, ok := norwegian[letter]; ok {
			return key
		}
	}
	return letter
}

// Glyphs applies [Glyph] to all that has been drawn on the canvas.
func (c Canvas) Glyphs(charset door.Charset) {
	if charset != door.ASCII {
		return
	}
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		for x := c.clip.Min.X; x < c.clip.Max.X; x++ {
			cell := &c.page.Cells[y][x]
			cell.Rune = Glyph(cell.Rune, charset)
		}
	}
}
