# Machine-translated from en.ftl, which has the notes.

## Commands

command-tournament = tournoi
command-tournament-about = Organise un tournoi dans ce salon, ou gère celui qui s'y trouve
command-option-start = début
command-option-start-about = Dans combien de minutes il commence. Par défaut, dans 10.
command-option-length = durée
command-option-length-about = Combien de minutes il dure. Par défaut, 45.
command-option-weekly = hebdomadaire
command-option-weekly-about = Le répéter chaque semaine à cette heure

## Messages

tournament-title = Tournoi : { $game }
tournament-terms = Tu enchaînes les parties, avec { $time } pour chaque tour.
tournament-waiting = Il commence { $time } et dure { $length }.
tournament-moved = Il a été reporté, car j'étais hors ligne.
tournament-running = Il se termine { $time }. On peut arriver en cours de route.
tournament-closing = Le temps est écoulé. Les dernières parties comptent encore.
tournament-finished = C'est fini. Merci d'avoir joué !
tournament-no-winner = C'est fini, et aucune partie n'a été gagnée.
tournament-cancelled = Il a été annulé.
tournament-repeats = Il a lieu chaque semaine.
tournament-next = Le prochain commence le { $time }.
tournament-players = Participants : { $count } sur { $of }
tournament-others = et { $count } de plus
tournament-at-table = à la table { $number }
tournament-paused = en pause
tournament-scoring = Une victoire vaut { $win } points, ou { $again } juste après une autre.
tournament-no-show = Si tu manques ton premier tour d'une partie, tu la perds et tu passes en pause.
tournament-ties = À points égaux, qui a joué le moins de parties passe devant. Sinon, c'est qui a atteint ces points en premier.
tournament-tie-games = { $player } devance { $other } pour avoir joué moins de parties.
tournament-tie-first = { $player } devance { $other } pour avoir atteint ces points en premier.
tournament-how = Comment ça marche
tournament-how-tables = Appuie sur « Rejoindre », avant ou après le début. Dès que tu es libre, je te place à une table dans un fil et je t'y préviens. Personne n'est éliminé, et chaque partie est classée.
tournament-how-format = Le format est { $format }. { $pitch }
tournament-how-points = Points
tournament-walkover = Si ton dernier adversaire part avant que vous ayez joué { $turns } tours chacun, c'est un forfait. Il ne rapporte rien, mais n'interrompt pas ta série.
tournament-how-away = Si tu t'absentes
tournament-how-pause = Appuie sur « Pause » pour ne plus avoir de partie. Tu gardes tes points, et tu reviens avec « Rejoindre ».
tournament-how-leaving = C'est pareil si tu quittes une partie ou si tu manques { $count } tours de suite.
tournament-no-threads = Discord me refuse un nouveau fil pour l'instant : il faut attendre une table.
tournament-pause = Pause
tournament-my-place = Ma place
tournament-podium = Le podium : { $game }
tournament-score = { $points } pour { $record }
tournament-place = Tu es à la place { $place } sur { $of }, avec { $score }.
tournament-you-start = Tu participes. Tu commences { $time }, avec un rappel à ta table.
tournament-you-wait = Tu participes. Dès que { $count } personnes sont libres, tu as une table et un rappel.
tournament-you-wait-to-mix = Tu attends de nouveaux adversaires, pour que la même table ne joue pas deux fois de suite.
tournament-watch = Voir une partie
tournament-you-play = Ta partie est en cours.
tournament-you-play-last = Termine ta partie : ta pause commence ensuite.
tournament-you-left = Tu as quitté ta partie. Quand elle sera finie, reviens avec « Rejoindre ».
tournament-you-pause = Tu es en pause, donc sans nouvelle partie. Tu gardes tes points. Reviens avec « Rejoindre ».
tournament-no-pings = Mais tes rappels sont coupés : active-les avec `/notifications`, ou tu risques de manquer ta table.
tournament-leave = Tu seras alors en pause dans le tournoi, pour au moins { $time }.
tournament-champion =
    { $count ->
        [one] Un tournoi gagné { $time }
       *[other] { $count } tournois gagnés, le dernier { $time }
    }
tournament-start = Commencer maintenant
tournament-end = Terminer maintenant
tournament-end-confirm = Terminer le tournoi maintenant ? Plus aucune partie ne commence. Celles en cours se finissent et comptent.
tournament-cancel = Annuler le tournoi
tournament-cancel-confirm = Annuler le tournoi ? Ses parties s'arrêtent, personne ne le gagne et il ne se répète pas.
tournament-weekly =
    { $on ->
        [1] Chaque semaine : oui
       *[0] Chaque semaine : non
    }
tournament-remove = Retirer
tournament-remove-confirm = Retirer **{ $player }** ? Ses points et sa partie en cours sont perdus, sans retour possible dans ce tournoi.
tournament-removed = La personne a été retirée.
tournament-panel-note = Utilise `/tournament` dans ce salon pour rouvrir ce panneau. Pour jouer aussi, appuie sur « Rejoindre » sur le message du tournoi.
tournament-choose-player = Retirer quelqu'un
tournament-absent = { $player } n'a pas joué à temps, perd donc cette partie et passe en pause. Tant que le tournoi dure, « Rejoindre », sous « Ma place », met fin à la pause.
tournament-others-go-on = Les autres ne perdent rien.
tournament-scored = { $player } marque { $points } dans le tournoi.
tournament-walkover-scored = Un forfait ne rapporte aucun point dans le tournoi.
refusal-tournament-here = Ce salon a déjà un tournoi.
refusal-tournament-too-many = Un serveur peut avoir { $most } tournois à la fois, hebdomadaires compris. Ils sont dans { $channels }. Utilises-y `/tournament` pour en annuler un.
refusal-tournament-start = Un tournoi commence dans 0 à { $most } minutes.
refusal-tournament-length = Un tournoi dure de { $least } à { $most } minutes.
refusal-tournament-full = Ce tournoi est complet : il a { $most } places.
refusal-tournament-over = Il est trop tard. Ce tournoi est fini, ou joue ses dernières parties.
refusal-tournament-gone = Ce tournoi n'existe plus.
refusal-tournament-not-joined = Tu n'as pas rejoint ce tournoi.
refusal-tournament-removed = L'organisation t'a fait quitter ce tournoi.
refusal-tournament-table = Ce fil est une table de tournoi. Joue ta propre partie dans le salon auquel il appartient.

## /help

help-tournament = `/tournament` lance une soirée de jeu qui se gère toute seule
