"""Getting boards, pings and cards to people, and the timers."""
