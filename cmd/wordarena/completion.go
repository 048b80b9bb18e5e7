package main

import (
	"log/slog"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"wordarena/door"
	"wordarena/screens"
)

// flagWords are the values of the flags that have only a few, or a few that are usual.
var flagWords = map[string][]string{
	"charset":    {string(door.CP437), string(door.UTF8), string(door.ASCII), "auto"},
	"log-level":  {"debug", "info", "warn", "error"},
	"log-format": {"text", "json"},
	"ssh":        {"off"},
	"telnet":     {"off"},
	"rlogin":     {"off"},
	metricsFlag:  {"off"},
}

// completer offers what may follow some words. Where it wants a file's name, it
// offers nothing and leaves that to the shell.
type completer func(words []string) ([]string, cobra.ShellCompDirective)

// addCompletions teaches the shell what cobra cannot know. Pressing Tab starts
// no server and writes nothing.
func (a *app) addCompletions(cmd *cobra.Command) {
	complete, ok := map[string]completer{
		"wordarena play":         a.afterPlay,
		"wordarena guessit":      a.afterGuessit,
		"wordarena door":         a.afterDoor,
		"wordarena scores":       afterScores,
		"wordarena lists":        afterLists,
		"wordarena board remove": a.afterBoardRemove,
	}[cmd.CommandPath()]
	switch {
	case ok:
		cmd.ValidArgsFunction = a.completing(complete)
	case cmd.ValidArgsFunction == nil && len(cmd.ValidArgs) == 0 && !strings.Contains(cmd.Use, "FILE"):
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	for name, words := range flagWords {
		// It fails where the command has no such flag.
		_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
	}
	for _, sub := range cmd.Commands() {
		a.addCompletions(sub)
	}
}

func (a *app) completing(complete completer) cobra.CompletionFunc {
	return func(_ *cobra.Command, words []string, begun string) ([]string, cobra.ShellCompDirective) {
		a.log = slog.New(slog.DiscardHandler)
		words, err := a.takeDataFlag(words)
		if err != nil { // the folder is what is being typed
			return nil, cobra.ShellCompDirectiveFilterDirs
		}
		offers, directive := complete(words)
		return slices.DeleteFunc(offers, func(offer string) bool { return !strings.HasPrefix(offer, begun) }), directive
	}
}

func only(words ...string) ([]string, cobra.ShellCompDirective) {
	return words, cobra.ShellCompDirectiveNoFileComp
}

func (a *app) afterPlay(words []string) ([]string, cobra.ShellCompDirective) {
	switch {
	case len(words) == 0:
		return only(screens.GameNames()...)
	case strings.EqualFold(words[0], "guessit"):
		return a.afterGuessit(words[1:])
	}
	return only()
}

func (a *app) afterGuessit(words []string) ([]string, cobra.ShellCompDirective) {
	switch last(words) {
	case "-L":
		var names []string
		for _, list := range a.library().Lists() {
			names = append(names, strings.ToLower(list.Name))
		}
		return names, cobra.ShellCompDirectiveDefault // or a file, if none of them fits
	case "-D":
		return nil, cobra.ShellCompDirectiveFilterDirs
	case "-C", "-G", "-H":
		return only()
	}
	return only("-C", "-D", "-G", "-H", "-L", "-O", "-T")
}

func (a *app) afterDoor(words []string) ([]string, cobra.ShellCompDirective) {
	if len(words) == 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return a.afterPlay(words[1:])
}

func afterScores(words []string) ([]string, cobra.ShellCompDirective) {
	if len(words) == 0 || slices.Equal(words, []string{"--json"}) {
		return only(append(screens.GameNames(), "--json")...)
	}
	return only("--json")
}

func afterLists(words []string) ([]string, cobra.ShellCompDirective) {
	if len(words) == 0 {
		return only("check")
	}
	return nil, cobra.ShellCompDirectiveDefault
}

func (a *app) afterBoardRemove(words []string) ([]string, cobra.ShellCompDirective) {
	if len(words) > 0 {
		return only()
	}
	tags, _ := door.BoardsIn(a.data).Tags() // the shell has no place for a fault
	return only(tags...)
}

func last(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return words[len(words)-1]
}
