package screens

import "wordarena/screens/internal/sysop"

// SysopCommands returns the words that can follow "sysop" in a command.
func SysopCommands() []string { return sysop.Commands() }

// SysopUsage says what each of those does.
func SysopUsage() string { return sysop.Usage() }
