## A podium's post

podium-heading = The podium: { $game }
podium-of-tournament = Tournament
podium-of-league = League season
podium-score = { $points } from { $record }
podium-others = and { $count } more
podium-crown = The winner wears the crown until this game's next podium.
podium-picture = A winners' podium.
podium-step = Place { $place }: { $player }.

## Titles in /stats

title-now = Champion of { $game }
title-of-month =
    { $count ->
        [one] Won **{ $count }** month of { $game }
       *[other] Won **{ $count }** months of { $game }
    }
title-of-tournament =
    { $count ->
        [one] Won **{ $count }** tournament of { $game }
       *[other] Won **{ $count }** tournaments of { $game }
    }
title-of-league =
    { $count ->
        [one] Won **{ $count }** league season of { $game }
       *[other] Won **{ $count }** league seasons of { $game }
    }

## The organiser's panel

champions-title = Champions
champions-rule = A game's champion is whoever won its latest month, tournament or league season here. They wear a crown on boards.
champions-channel-about = Where shall I post each month's podium?
champions-no-channel = Nowhere
champions-months-posted = Each month's podium is posted in { $channel }.
champions-months-unposted = I can post each month's podium.
champions-channel-deleted = The channel for the month's podium was deleted. Choose another.
champions-channel-lacks = To post the month's podium, I need these permissions in its channel: { $permissions }.
champions-no-pictures = With Attach Files in that channel, the podium would have a picture.
champions-role-about = Which role shall I hand from one champion to the next? It must have no permissions.
champions-role-wanted = With the permission Manage Roles, I could hand a role from one champion to the next.
champions-role-would-add = I would hand a role from one champion to the next.
champions-role-held = Champions get { $role }.
champions-no-role = No role
champions-make-role = Make a new role
champions-role-name = Champion
champions-audit = The champion's role
champions-left =
    { $count ->
        [one] { $player } has left the server, so I could not give them the role.
       *[other] { $player } have left the server, so I could not give them the role.
    }
champions-still-holding = An earlier champion still has the role. To take it back, I need Manage Roles and a higher role.
refusal-champions-channel = I cannot post in { $channel }. I need these permissions there: { $permissions }.
refusal-champions-no-server = Discord is not showing me this server right now. Please try again later.
refusal-role-no-permission = I cannot give the role without the permission Manage Roles.
refusal-role-deleted = The role was deleted. Choose another, or let me make a new one.
refusal-role-not-givable = Discord itself decides who has that role. Choose another.
refusal-role-too-high = I can give only roles that are below my own. Move mine above it in the server's list of roles.
refusal-role-powers = The role has permissions, so I will not give it. Clear them all, or let me make a new role.
refusal-role-overwrites = A channel has its own permissions for the role, so I will not give it. Remove them, or let me make a new role.
refusal-role-unseen = Some channels are hidden from me, so I cannot check that the role does not open them. Let me make a new role instead.
refusal-role-not-yours = Only someone who could give the role by hand may choose it. You need Manage Roles, and a role above it.
refusal-role-not-made = Discord would not make the role. If the server is not at its limit of roles, try again later.
