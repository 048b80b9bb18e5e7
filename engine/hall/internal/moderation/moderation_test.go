package moderation

import (
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strconv"
	"testing"
	"time"

	"wordarena/store"
)

var noon = time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC)

func update(t testing.TB, db *store.DB, fn func(*store.Tx)) {
	t.Helper()
	if err := db.Update(func(tx *store.Tx) error { fn(tx); return nil }); err != nil {
		t.Fatal(err)
	}
}

// someAddress draws from few, so that ranges often overlap.
func someAddress(r *rand.Rand) netip.Addr {
	a, b := byte(r.IntN(4)), byte(r.IntN(8))
	if r.IntN(2) == 0 {
		return netip.AddrFrom16([16]byte{0x20, 0x01, 0x0d, 0xb8, 5: a, 15: b})
	}
	return netip.AddrFrom4([4]byte{198, 51, a, b})
}

func TestTheIndexFindsWhatAScanWould(t *testing.T) {
	r, db, now := rand.New(rand.NewPCG(3, 4)), store.InMemory(), noon
	index, model := new(Bans), map[netip.Prefix]Ban{}
	found := 0
	for step := range 3000 {
		now = now.Add(time.Minute)
		addr := someAddress(r)
		ban := Ban{Target: Target{Range: netip.PrefixFrom(addr, addr.BitLen()-r.IntN(4)*r.IntN(4)).Masked()}, Since: now}
		if r.IntN(30) > 0 {
			ban.Until = now.Add(time.Duration(1+r.IntN(60)) * time.Minute)
		}
		switch r.IntN(10) {
		case 0, 1, 2:
			update(t, db, func(tx *store.Tx) { index.Put(tx, ban) })
			model[ban.Range] = ban
		case 3:
			index = new(Bans)
			update(t, db, index.load)
		default:
			update(t, db, func(tx *store.Tx) { index.Delete(tx, ban.Target) })
			delete(model, ban.Range)
		}
		addr = someAddress(r)
		var ends []time.Time
		for _, ban := range model {
			if ban.Range.Contains(addr) && ban.Until.IsZero() {
				ends = []time.Time{{}}
				break
			} else if ban.Range.Contains(addr) && ban.Until.After(now) {
				ends = append(ends, ban.Until)
			}
		}
		got, ok := index.OfAddress(netip.AddrFrom16(addr.As16()), now) // IPv4 as it comes through an IPv6 socket
		if ok != (ends != nil) || ok && !got.Until.Equal(slices.MaxFunc(ends, time.Time.Compare)) {
			t.Fatalf("step %d: for %v found %+v, %t; the bans end at %v", step, addr, got, ok, ends)
		}
		if ok {
			found++
		}
	}
	if found < 300 || found > 2700 {
		t.Errorf("%d of 3000 were banned, which tests little", found)
	}
}

func TestBansThatHaveEndedAreClearedAway(t *testing.T) {
	db, index := store.InMemory(), new(Bans)
	later := noon.Add(2 * time.Hour)
	update(t, db, func(tx *store.Tx) {
		index.Put(tx, Ban{Target: Target{Player: 1}, Since: noon, Until: noon.Add(time.Hour)})
		index.Put(tx, Ban{Target: Target{Player: 2}, Since: noon, Until: noon.Add(time.Hour)})
	})
	update(t, db, func(tx *store.Tx) { // as two updates that share a commit
		index.Put(tx, Ban{Target: Target{Player: 2}, Since: later})
		index.Put(tx, Ban{Target: Target{Player: 3}, Since: later})
		if got := bans.Keys(tx); !slices.Equal(got, []string{"player 2", "player 3"}) {
			t.Errorf("the table has %q", got)
		}
	})
	if len(index.all) != 2 || index.players != 2 {
		t.Errorf("the index has %v, and counts %d", index.all, index.players)
	}
}

func TestRefusalsCannotPushActionsOutOfTheLog(t *testing.T) {
	update(t, store.InMemory(), func(tx *store.Tx) {
		Actions.Add(tx, Entry{At: noon, Action: "ban"})
		for i := range 3 * int(Refusals.keep) {
			Refusals.Add(tx, Entry{At: noon.Add(time.Duration(i+1) * time.Second), Detail: strconv.Itoa(i)})
		}
		log := Log(tx, 1<<30)
		if len(log) != int(Refusals.keep)+1 || log[0].Detail != "599" || log[len(log)-1].Action != "ban" {
			t.Errorf("%d entries, from %+v to %+v", len(log), log[0], log[len(log)-1])
		}
		if last := Log(tx, 2); !slices.Equal(last, log[:2]) {
			t.Errorf("the last two are %+v", last)
		}
	})
}

// BenchmarkOfAddress looks up an address that is not banned, among ranges of four lengths.
func BenchmarkOfAddress(b *testing.B) {
	for _, n := range []int{100, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			var index Bans
			for i := range n {
				addr := netip.AddrFrom4([4]byte{byte(i >> 12), byte(i >> 4), byte(i << 4), 0})
				index.index(Ban{Target: Target{Range: netip.PrefixFrom(addr, 32-4*(i%4))}})
			}
			caller := netip.MustParseAddr("192.0.2.1")
			for b.Loop() {
				index.OfAddress(caller, noon)
			}
		})
	}
}
