# Machine-translated from en.ftl, which has the notes.

## Commands

command-tournament = tournoi
command-tournament-about = Organise un tournoi dans ce salon, ou gère celui qui s'y trouve
command-option-start = début
command-option-start-about = Minutes avant le début ; 10 par défaut
command-option-length = durée
command-option-length-about = Durée en minutes ; 45 par défaut
command-option-weekly = hebdomadaire
command-option-weekly-about = Le répéter chaque semaine à cette heure

## Messages

tournament-title = Tournoi : { $format }
tournament-terms = tables de { $sizes } · { $time } par tour
tournament-waiting = Commence { $time } et dure { $length }.
tournament-moved = Il a été reporté, car j'étais hors ligne.
tournament-running = Se termine { $time }.
tournament-closing = Le temps est écoulé. Les dernières parties comptent encore.
tournament-finished = C'est fini. Merci d'avoir joué !
tournament-no-winner = C'est fini, et aucune partie n'a été gagnée.
tournament-cancelled = Il a été annulé.
tournament-repeats = Chaque semaine.
tournament-next = Le prochain : { $time }.
tournament-scoring = Une victoire vaut { $win }, ou { $again } juste après une autre. Défaite ou forfait : 0.
tournament-ties = Égalité : moins de parties, puis qui y est arrivé d'abord.
tournament-tables = Tables :
tournament-thread = Table { $number }
tournament-no-threads = Discord me refuse un nouveau fil pour l'instant : il faut attendre une table.
tournament-pause = Pause
tournament-my-place = Ma place
tournament-podium = Le podium : { $format }
tournament-place = Place { $place } sur { $of }
tournament-you-start = Tu participes. Tu commences { $time }, avec un rappel à ta table.
tournament-you-wait = Tu participes. Dès que { $count } personnes sont libres, tu as une table et un rappel.
tournament-you-wait-to-mix = Tu attends de nouveaux adversaires, pour que la même table ne joue pas deux fois de suite.
tournament-watch = Voir une partie
tournament-you-play = Ta partie est en cours.
tournament-you-play-last = Termine ta partie : ta pause commence ensuite.
tournament-you-left = Tu as quitté ta partie. Quand elle sera finie, reviens avec « Rejoindre ».
tournament-you-pause = Tu es en pause et tu gardes tes points. Reviens avec « Rejoindre ».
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
tournament-panel-note = `/tournament` ici rouvre ce panneau.
stopped-absent = Quelqu'un manque à l'appel et passe en pause. Les autres auront une nouvelle table.
stopped-voided = Le tournoi a annulé cette partie. Personne ne gagne.
refusal-organisers-only = Il faut pour cela la permission Gérer les événements.
refusal-tournament-channel = Un tournoi demande un salon textuel, où je peux ouvrir ses tables en fils. Essaie dans l'un d'eux.
refusal-tournament-here = Ce salon a déjà un tournoi.
refusal-tournament-too-many = Un serveur peut avoir { $most } tournois à la fois, hebdomadaires compris. Annules-en un avec `/tournament` dans son salon.
refusal-tournament-start = Un tournoi commence dans 0 à { $most } minutes.
refusal-tournament-length = Un tournoi dure de { $least } à { $most } minutes.
refusal-tournament-full = Ce tournoi est complet : il a { $most } places.
refusal-tournament-over = Le temps de ce tournoi est écoulé.
refusal-tournament-gone = Ce tournoi n'existe plus.
refusal-tournament-not-joined = Tu n'as pas rejoint ce tournoi.
refusal-tournament-removed = L'organisation t'a fait quitter ce tournoi.
refusal-tournament-table = Ce fil est une table de tournoi. Joue ta propre partie dans le salon ou dans un autre fil.

## /help

help-tournament = `/tournament` lance une soirée de jeu qui se gère toute seule
