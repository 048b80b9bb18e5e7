package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"strings"

	"wordarena/cmd/internal/monitor"
	"wordarena/cmd/internal/settings"
)

// metricsFlag names the one way that is not for callers. Its dial takes the whole address.
const metricsFlag = "metrics"

// way is a transport as the server runs it.
type way struct {
	flag    string
	address settings.Address
	// dial is the command that calls it, with verbs for the host and the port.
	dial     string
	serve    func(context.Context, monitor.Server, net.Listener) error
	listener net.Listener
}

// listen opens every way that is not off, or none, and returns those.
func listen(ctx context.Context, ways []*way) (open []*way, err error) {
	for _, w := range ways {
		if w.address == settings.Off {
			continue
		}
		if w.listener, err = new(net.ListenConfig).Listen(ctx, "tcp", string(w.address)); err != nil {
			for _, w := range open {
				_ = w.listener.Close() // the first error is the one to tell
			}
			remedy := "If another program has that port, stop it"
			if errors.Is(err, os.ErrPermission) {
				remedy = "A port below 1024 needs a privilege: grant it"
			}
			return nil, fmt.Errorf("%w\n%s, or choose another address with --%[3]s HOST:PORT, or give --%[3]s off", err, remedy, w.flag)
		}
		open = append(open, w)
	}
	return open, nil
}

// announce says how to call the server, and how to open it to the world.
func announce(out io.Writer, dataDir string, ways []*way) {
	var b strings.Builder
	var widen []string
	var forCallers int
	var watch string
	b.WriteString("Word Arena is open. Call it with:\n\n")
	for _, w := range ways {
		at := w.listener.Addr().(*net.TCPAddr)
		host, port := at.IP.String(), strconv.Itoa(at.Port)
		if at.IP.IsUnspecified() || host == "127.0.0.1" {
			host = "localhost"
		}
		if w.flag == metricsFlag {
			watch = fmt.Sprintf("\n  "+w.dial+"\n", at)
			continue
		}
		forCallers++
		fmt.Fprintf(&b, "  "+w.dial+"\n", host, port)
		if at.IP.IsLoopback() {
			widen = append(widen, "--"+w.flag+" :"+port)
		}
	}
	b.WriteString("  wordarena play\n" + watch)
	if forCallers > 0 && len(widen) == forCallers {
		fmt.Fprintf(&b, "\nOnly this machine can call. To open it to the world, add: %s", strings.Join(widen, " "))
	}
	fmt.Fprintf(&b, "\nIts data is in %s. Ctrl+C stops it.\n", dataDir)
	_, _ = io.WriteString(out, b.String()) // the server runs without an audience too
}

// tellSystemd ends the wait of "systemctl start", which therefore fails if the
// server does not open.
func (a *app) tellSystemd() {
	socket := os.Getenv("NOTIFY_SOCKET")
	if socket == "" {
		return
	}
	conn, err := net.DialUnix("unixgram", nil, &net.UnixAddr{Name: socket})
	if err == nil {
		defer conn.Close()
		_, err = io.WriteString(conn, "READY=1")
	}
	if err != nil {
		a.log.Warn("cannot tell systemd that the server is open", "error", err)
	}
}
