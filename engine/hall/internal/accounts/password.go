package accounts

import (
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

const minPassword, maxPassword = 4, 128

// CheckPassword says why a password cannot be chosen.
func CheckPassword(password string) error {
	switch n := utf8.RuneCountInString(password); {
	case n < minPassword:
		return fmt.Errorf("a password needs at least %d characters", minPassword)
	case n > maxPassword:
		return fmt.Errorf("a password can have up to %d characters", maxPassword)
	}
	return nil
}

// NewPassword makes up a password that is easy to read out: three groups of four
// letters and digits, which hold 60 bits.
func NewPassword() string {
	s := strings.ToLower(rand.Text())
	return s[:4] + "-" + s[4:8] + "-" + s[8:12]
}

// Hash is a password under Argon2id. It carries its costs, so that they can be
// raised for new passwords.
type Hash struct {
	KiB    uint32 `json:"kib"`
	Passes uint32 `json:"passes"`
	Salt   []byte `json:"salt"`
	Sum    []byte `json:"argon2id"`
}

func newHash(password string) *Hash {
	h := &Hash{KiB: 19 << 10, Passes: 2, Salt: make([]byte, 16)}
	rand.Read(h.Salt)
	h.Sum = h.sum(password)
	return h
}

func (h *Hash) matches(password string) bool {
	return subtle.ConstantTimeCompare(h.sum(password), h.Sum) == 1
}

// sum normalises the password, since terminals differ in how they send an é.
func (h *Hash) sum(password string) []byte {
	return argon2.IDKey(norm.NFC.Bytes([]byte(password)), h.Salt, h.Passes, h.KiB, 1, 32)
}
