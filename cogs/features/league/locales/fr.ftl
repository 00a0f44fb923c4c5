## Commands

command-league = ligue
command-league-about = Voir la ligue de ce serveur, ou en ouvrir une dans ce salon
command-option-weeks = semaines
command-option-weeks-about = La durée maximale d'une saison en semaines, à une partie par semaine. Par défaut, 5.
command-option-signup = inscription
command-option-signup-about = Dans combien de jours la saison commence. Par défaut, dans 3.
command-choice-short = Crépuscule (20 tours, tient en une semaine)
help-league = `/league` propose une partie par semaine, en divisions

## The season's message

league-title = Ligue : { $game }
league-starts = La saison { $number } commence le { $time }.
league-running = Saison { $number }, semaine { $week } sur { $weeks }. La semaine se termine { $time }.
league-finished = La saison { $number } est terminée.
league-cancelled = Cette ligue a été arrêtée.
league-pitch = Tu joues une partie par semaine pendant { $weeks } semaines au plus, quand tu as le temps.
league-players = Participants : { $count } sur { $of }
league-others = et { $count } de plus
league-too-few = À moins de { $least } participants, le début est reporté d'une semaine.
league-no-threads = Discord ne me donne de nouveaux fils que lentement, donc certaines parties commencent un peu plus tard.
league-more-divisions =
    { $count ->
        [one] Une autre division se trouve sous Ma division.
       *[other] { $count } autres divisions se trouvent sous Ma division.
    }
league-my-division = Ma division
league-podium = C'était la saison { $number }.

## Tables and fixtures

league-division = Division { $number }
league-week = Semaine { $number }
league-moves-up = monte
league-moves-down = descend
league-was-removed = retrait par l'organisation
league-corrections =
    { $count ->
        [one] L'organisation a corrigé un résultat.
       *[other] L'organisation a corrigé { $count } résultats.
    }
league-pair = { $player } contre { $other }
league-under-way = en cours
league-rests = { $player } est au repos
league-division-done = Cette division a joué toutes ses parties.
league-beat = { $player } a battu { $other }
league-drew = { $player } et { $other } ont fait match nul
league-both-lost = { $player } et { $other } ont perdu
league-why-absent = pour absence
league-why-held-up = qui a retardé la partie
league-why-ahead = d'après la position
league-why-withdrawn = forfait
league-why-stopped = partie arrêtée
league-why-corrected = corrigé par l'organisation
league-result = Dans la ligue, { $outcome }.
league-result-walkover = Dans la ligue, elle compte quand même : { $outcome }.

## A player's own page

league-you-in = Tu participes. Je te mentionnerai au début de ta première partie.
league-you-next = Tu participes à la prochaine saison, qui commence une semaine après la fin de celle-ci.
league-you-play = Cette semaine, tu joues contre { $player }.
league-you-wait = Ta partie contre { $player } commence dès qu'elle a un fil.
league-you-done = Ta partie de la semaine est décidée.
league-you-rest = Tu n'as pas de partie cette semaine.
league-you-leave = Tu quittes la ligue après cette saison.
league-you-withdrawn = Tu ne joues plus cette saison. Appuie sur Rejoindre pour jouer la prochaine.
league-no-pings = Mais tes mentions sont désactivées : active-les avec `/notifications`, ou tu risques de manquer tes parties.
league-leave-question = Quand veux-tu quitter la ligue ? Si tu pars maintenant, tu perds tes parties restantes.
league-leave-later = Après cette saison
league-leave-now = Maintenant

## Play now

league-play-now = Jouer maintenant
league-you-ready = J'ai demandé à ton adversaire. En cas d'appui sur Jouer maintenant, la partie passe en direct. Ton offre expire { $time }.
league-ping-ready = { $player }, { $other } propose de jouer en direct. L'offre expire { $time }. Pour accepter, appuie sur Jouer maintenant sous le plateau : { $url }
league-ping-live = { $player }, la partie est en direct, avec { $time } par tour : { $url }

## How it works

league-how = Comment ça marche
format-short = Crépuscule en 20 tours
league-how-games = Chaque semaine, je lance ta partie dans un fil et je t'y mentionne. Elle est classée, et le format est { $format }. Tu restes dans la ligue jusqu'à ce que tu la quittes.
league-how-table = Le classement
league-how-divisions = Tu rencontres toute ta division, de { $most } au plus. La tête monte pour la saison suivante, et la queue descend.
league-how-points = Une victoire vaut { $win }, et un nul { $draw }. À égalité comptent les duels directs, puis les victoires sur les plus forts, puis l'ordre de départ.
league-how-time = Le temps
league-how-turns = Un tour peut durer { $time }. Si tu manques le premier, ou trois de suite, tu perds pour absence. Si personne ne vient, vous perdez tous les deux. À la deuxième absence, tu sors de la ligue.
league-how-unfinished = Si la semaine finit avant, la personne qui a le plus retardé la partie perd. Les { $time } au début d'un tour ne comptent jamais, donc dormir ne coûte rien. Si personne ne l'a retardée, qui est en tête gagne.
league-how-live = Si vous appuyez tous deux sur Jouer maintenant, la partie est en direct. Si un tour expire, elle redevient lente, sans pénalité.

## For the organiser

league-organise = Organiser
league-terms = Le format est { $format }. Une saison dure jusqu'à { $weeks } semaines, en divisions de { $most } au plus.
league-too-long = Dans ce format, beaucoup de parties ne finissent dans leur semaine que si elles sont jouées en direct.
league-panel-note = Elle tourne désormais toute seule. Jusqu'au début, `/league` avec des options la modifie. Pour jouer aussi, appuie sur Rejoindre sous le message de la ligue.
league-start = Commencer maintenant
league-starting = La saison commence. Ses semaines finiront ce jour de la semaine, à cette heure.
league-end = Arrêter la ligue
league-end-confirm = Arrêter la ligue ? Ses parties sont arrêtées, personne ne gagne cette saison, et il n'y en aura pas d'autre.
league-choose-fixture = Corriger un résultat
league-correct-question = Quel est le résultat de **{ $player }** contre **{ $other }** en semaine { $week } ? Une partie en cours est arrêtée. Le classement dira que l'organisation l'a corrigé.
league-wins = { $player } gagne
league-draw = Match nul
league-both-lose = Les deux perdent
league-choose-player = Retirer quelqu'un
league-remove = Retirer
league-remove-confirm = Retirer **{ $player }** ? Ses parties restantes sont perdues, et aucun retour n'est possible avant la fin de cette saison.
league-removed = La personne a été retirée.

## In /settings

league-name = Ligue
league-about = Une partie par semaine, en divisions, pour des gens qui ne sont jamais en ligne ensemble.
league-set-up-note = On a { $days } jours pour s'inscrire, puis la première saison commence.
league-length = Saisons de { $weeks } semaines au plus
league-length-about = Divisions de { $most } au plus
league-open = L'ouvrir dans ce salon
league-scheduled-start = La saison { $number } commence dans { $channel } le { $time }.
league-scheduled-week = La saison { $number } est en cours dans { $channel }. La semaine { $week } se termine { $time }.

## Refusals

refusal-league-none = Ce serveur n'a pas encore cette ligue. Avec la permission Gérer les événements, on peut en ouvrir une avec `/league`.
refusal-league-here = Ce salon a déjà une ligue. Ouvre celle de l'autre jeu dans un autre salon.
refusal-league-exists = Ce jeu a déjà une ligue, dans { $channels }. Utilises-y `/league` pour la modifier.
refusal-league-format = { $game } ne se joue pas dans ce format. Sans format, tu obtiens celui qui tient en une semaine.
refusal-league-weeks = Une saison dure de { $least } à { $most } semaines.
refusal-league-days = L'inscription dure de { $least } à { $most } jours.
refusal-league-started = Cette saison a commencé. La ligue peut être modifiée la semaine avant la prochaine.
refusal-league-too-few = Une saison demande au moins { $least } participants.
refusal-league-full = Cette ligue est complète : elle a { $most } places.
refusal-league-over = Cette saison est terminée. Utilise `/league` pour voir la saison en cours.
refusal-league-gone = Cette ligue n'existe plus.
refusal-league-not-joined = Tu n'es pas dans cette ligue.
refusal-league-no-such-player = Cette personne n'est pas dans cette ligue.
refusal-league-removed = L'organisation a mis fin à ta participation à cette saison.
refusal-league-ready-already = J'ai déjà demandé à ton adversaire. La partie passera en direct après son appui sur Jouer maintenant.
refusal-league-table = Ce fil est une table de la ligue. Joue ta propre partie dans le salon auquel il appartient.
