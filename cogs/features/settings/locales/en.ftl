## Commands

command-settings = settings
command-settings-about = Set this server's channels, pace, house rules and language
command-notifications = notifications
command-notifications-about = Choose what I may send you

## Messages

settings-title = Server settings
settings-note = Each change is saved at once, and holds for games opened from now on.
settings-channels = **Where games may be played**
settings-anywhere = Any channel
settings-pace-live = Default pace: live
settings-pace-slow = Default pace: slow
settings-live-seconds = A live turn: { $time }
settings-slow-seconds = A slow turn: { $time }
settings-language-auto = Language: the server's
settings-language = Language: { $language }
settings-threads =
    { $on ->
        [1] Always start in a thread: on
       *[0] Always start in a thread: off
    }
settings-tiles =
    { $on ->
        [1] Stampede's own tiles: on
       *[0] Stampede's own tiles: off
    }
prefer-title = Notifications
prefer-note = These hold on every server. My card, on the board, always shows your card.
prefer-card-dms =
    { $on ->
        [1] Card DMs: on
       *[0] Card DMs: off
    }
prefer-pings =
    { $on ->
        [1] Pings: on
       *[0] Pings: off
    }
