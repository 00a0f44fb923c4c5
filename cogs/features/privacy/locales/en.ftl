## Commands

command-privacy = privacy
command-privacy-about = See, export or erase what is stored about you

## Messages

privacy-title = Your data
privacy-stored =
    Stampede stores:
    - your Discord ID, display name and language, with each game that you join or are challenged to;
    - your ID, while a lobby that you were removed from is open;
    - each game's server, channel, times and moves;
    - your wins and your place in the queue, with each round of an evening;
    - your entry and results in each tournament and league;
    - your places on podiums, and whether you hold a champion's role;
    - the weekly tournaments that you want to be reminded of;
    - your ratings, results and accuracy on each server;
    - your puzzle answers, scores, streak and rating, and the hour of your reminder;
    - your badges;
    - your stars and latest tries in the Journey;
    - your search, rating, blocks and abandoned games from playing strangers;
    - your notification choices.

    It does not read messages. A server's data is deleted 30 days after the bot is removed from it.
privacy-export = Export my data
privacy-erase = Erase my data
privacy-policy = Privacy policy
privacy-exported = Here is all that is stored about you. Running games are left out, as they hold secrets.
privacy-export-waits = Someone else's export is being made. Yours will appear here when its turn comes.
privacy-export-goes-on = Your data is too large for one file. Here is a part of it, and the next will follow.
refusal-export-under-way = Your export is already on its way. There is no need to press again.
refusal-exports-busy = Too many exports are waiting. Try again in a minute.
privacy-confirm = Erase your data, on every server? You leave all your games, lose your ratings, and become anonymous in the others' history. Messages already posted in Discord keep your name, except podiums. This cannot be undone.
privacy-erased = Your data has been erased. Messages already posted in Discord are not changed, except podiums.
