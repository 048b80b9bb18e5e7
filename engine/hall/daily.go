package hall

import "wordarena/engine/hall/internal/daily"

// Day is a date in the server's zone. The next is one more.
type Day = daily.Day
