## Commands

command-stats = stats
command-stats-about = Your profile, or another player's
command-option-player = player
command-option-player-about = Whose profile; yours, if left out

## Messages

profile-on-server = On this server
profile-share = Show to everyone
profile-not-here = This person has not played on this server yet.
profile-invitation = Your profile grows as you play.
refusal-profile-of-other = You can look up another player only on a server that has me. Here, they can open `/stats` and press Show to everyone.
help-stats = `/stats` shows your profile
