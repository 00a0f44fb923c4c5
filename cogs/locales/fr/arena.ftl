arena-title = Tournoi : { $format }
arena-terms = tables de { $sizes } · { $time } par tour
arena-waiting = Commence { $time } et dure { $length }.
arena-moved = Il a été reporté, car j'étais hors ligne.
arena-running = Se termine { $time }.
arena-closing = Le temps est écoulé. Les dernières parties comptent encore.
arena-finished = C'est fini. Merci d'avoir joué !
arena-no-winner = C'est fini, et aucune partie n'a été gagnée.
arena-cancelled = Il a été annulé.
arena-repeats = Chaque semaine.
arena-next = Le prochain : { $time }.
arena-scoring = Une victoire vaut { $win }, ou { $again } juste après une autre. Défaite ou forfait : 0.
arena-ties = Égalité : moins de parties, puis qui y est arrivé d'abord.
arena-tables = Tables :
arena-thread = Table { $number }
arena-no-threads = Discord me refuse un nouveau fil pour l'instant : il faut attendre une table.
arena-pause = Pause
arena-my-place = Ma place
arena-podium = Le podium : { $format }
arena-place = Place { $place } sur { $of }
arena-you-start = Tu participes. Tu commences { $time }, avec un rappel à ta table.
arena-you-wait = Tu participes. Dès que { $count } personnes sont libres, tu as une table et un rappel.
arena-you-wait-to-mix = Tu attends de nouveaux adversaires, pour que la même table ne joue pas deux fois de suite.
arena-watch = Voir une partie
arena-you-play = Ta partie est en cours.
arena-you-play-last = Termine ta partie : ta pause commence ensuite.
arena-you-left = Tu as quitté ta partie. Quand elle sera finie, reviens avec « Rejoindre ».
arena-you-pause = Tu es en pause et tu gardes tes points. Reviens avec « Rejoindre ».
arena-no-pings = Mais tes rappels sont coupés : active-les avec `/notifications`, ou tu risques de manquer ta table.
arena-leave = Tu seras alors en pause dans le tournoi, pour au moins { $time }.
arena-champion =
    { $count ->
        [one] Un tournoi gagné { $time }
       *[other] { $count } tournois gagnés, le dernier { $time }
    }
arena-start = Commencer maintenant
arena-end = Terminer maintenant
arena-end-confirm = Terminer le tournoi maintenant ? Plus aucune partie ne commence. Celles en cours se finissent et comptent.
arena-cancel = Annuler le tournoi
arena-cancel-confirm = Annuler le tournoi ? Ses parties s'arrêtent, personne ne le gagne et il ne se répète pas.
arena-weekly =
    { $on ->
        [1] Chaque semaine : oui
       *[0] Chaque semaine : non
    }
arena-remove = Retirer
arena-remove-confirm = Retirer **{ $player }** ? Ses points et sa partie en cours sont perdus, sans retour possible dans ce tournoi.
arena-removed = La personne a été retirée.
arena-panel-note = `/tournament` ici rouvre ce panneau.
stopped-absent = Quelqu'un manque à l'appel et passe en pause. Les autres auront une nouvelle table.
stopped-voided = Le tournoi a annulé cette partie. Personne ne gagne.
refusal-organisers-only = Il faut pour cela la permission Gérer les événements.
refusal-arena-channel = Un tournoi demande un salon textuel, où je peux ouvrir ses tables en fils. Essaie dans l'un d'eux.
refusal-arena-here = Ce salon a déjà un tournoi.
refusal-arena-too-many = Un serveur peut avoir { $most } tournois à la fois, hebdomadaires compris. Annules-en un avec `/tournament` dans son salon.
refusal-arena-start = Un tournoi commence dans 0 à { $most } minutes.
refusal-arena-length = Un tournoi dure de { $least } à { $most } minutes.
refusal-arena-full = Ce tournoi est complet : il a { $most } places.
refusal-arena-over = Le temps de ce tournoi est écoulé.
refusal-arena-gone = Ce tournoi n'existe plus.
refusal-arena-not-joined = Tu n'as pas rejoint ce tournoi.
refusal-arena-removed = L'organisation t'a fait quitter ce tournoi.
refusal-arena-table = Ce fil est une table de tournoi. Joue ta propre partie dans le salon ou dans un autre fil.
