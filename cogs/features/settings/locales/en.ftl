## Commands

command-settings = settings
command-settings-about = Set this server's schedule, channels, house rules and language
command-notifications = notifications
command-notifications-about = Choose what I may send you

## Messages

settings-title = Server settings
settings-pitch = Set up regular events once, and I run them for you.
settings-games = **Where and how people play**
settings-page-channels = Channels
settings-page-times = Turn times
settings-page-looks = Language and boards
settings-back = Back to settings
settings-note = Each change is saved at once, and applies to new games.
settings-channels = **Where games may be played**
    -# A channel includes its threads, and a category its channels.
settings-channels-deleted = Every channel that was chosen has been deleted, so games may be played anywhere.
settings-time = **Time for a turn**
    -# Live games are played in one sitting, and slow ones over days. A game's host can choose either.
settings-language-about = **Language of public messages**
    -# This is for boards and all else that everyone sees. Private answers follow each person's Discord language.
settings-anywhere = Any channel
settings-pace-live = Default pace: live
settings-pace-slow = Default pace: slow
settings-live-seconds = A live turn: { $time }
settings-slow-seconds = A slow turn: { $time }
settings-language-auto = The server's language
settings-tiles-about = **Boards**
    -# Without Stampede's own tiles, boards are drawn in ordinary emoji.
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
schedule-title = Schedule
schedule-back = Back to schedule
schedule-set-up = Set up
schedule-change = Change
schedule-zone = Time zone
schedule-zone-now = { $city }, where it is now { $clock }.
schedule-no-zone = Times are in UTC until you name your city.
schedule-set-zone = Name your city
schedule-city = Type a large city near you, such as London or New York.
schedule-which-zone = That fits more than one time zone. Which of these has your time?
schedule-optional = You can give my role more permissions, but need not.
prefer-title = Notifications
prefer-note = **On every server**
prefer-card-dms-about = I can send you your secret card by DM. My card, on the board, always shows it too.
prefer-pings-about = I can ping you when a game needs you, such as for a challenge or your turn in a slow game.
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
refusal-channels-out-of-sight = On this server, games are limited to channels that you or I cannot see. Ask someone who manages the server to change that.
