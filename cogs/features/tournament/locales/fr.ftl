# Machine-translated from en.ftl, which has the notes.

## Commands

command-tournament = tournoi
command-tournament-about = Organise un tournoi dans ce salon, ou gère celui qui s'y trouve
command-option-when = quand
command-option-when-about = Quand il commence : 20h, vendredi 19h30 ou dans 2 heures. Par défaut, dans 10 minutes.
command-option-zone = fuseau
command-option-zone-about = Une ville de ton fuseau horaire. Je la retiens pour ce serveur.
command-option-ping = mention
command-option-ping-about = Un rôle à mentionner peu avant le début
command-option-start = début
command-option-start-about = Dans combien de minutes il commence, si tu ne donnes pas d'heure
command-option-length = durée
command-option-length-about = Combien de minutes il dure. Par défaut, 45.
command-option-weekly = hebdomadaire
command-option-weekly-about = Le répéter chaque semaine à cette heure

## Messages

tournament-title = Tournoi : { $game }
tournament-terms = Tu enchaînes les parties, avec { $time } pour chaque tour.
tournament-waiting = Il commence le { $date } ({ $time }) et dure { $length }.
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
tournament-took-part = Participants : { $count }
tournament-queued = et { $count } en liste d'attente
tournament-you-queue = C'est complet : tu es numéro { $place } sur la liste d'attente. Quand quelqu'un fait une pause, la personne suivante prend sa place, et je la mentionne avant sa partie.
tournament-leave-queue = Quitter la liste d'attente
tournament-skipped = Il n'a pas lieu cette semaine.
tournament-last-chance = Personne n'a gagné de partie ici ces derniers temps. Si aucune n'est gagnée cette fois, le tournoi hebdomadaire s'arrête.
tournament-lapsed = Après { $count } semaines sans victoire, il ne se répète plus. Un organisateur peut le relancer.
tournament-keep = Le maintenir quand même
tournament-remind = Me le rappeler chaque semaine
tournament-remind-stop = Ne plus me le rappeler
tournament-reminder = Le tournoi de { $game } commence { $time }.
tournament-reminder-on = Je te mentionne chaque semaine dans { $channel }, { $time } avant le tournoi. Pour jouer, appuie aussi sur « Rejoindre ».
tournament-reminder-off = Je ne te rappelle ce tournoi que les semaines où tu l'as rejoint.
tournament-event = Pour jouer, appuie sur « Rejoindre » sous le message du tournoi dans { $channel }.
tournament-choose-role = Choisis un rôle à mentionner
tournament-role-on = Je mentionne { $mention } { $time } avant chaque début.
tournament-role-off = Je ne mentionne aucun rôle.
tournament-weekly-hour = Chaque semaine : { $time } à { $city }, été comme hiver.
tournament-no-zone = Je ne connais pas le fuseau de ce serveur, donc l'horaire ne suit pas l'heure d'été. Règle-le dans `/settings`.
tournament-skip = Sauter une semaine
tournament-skip-confirm = Sauter le tournoi du { $date } ? Le prochain aura lieu le { $time }, et chacun devra le rejoindre à nouveau.
tournament-move = Déplacer
tournament-move-title = Quand doit-il commencer ?
tournament-move-help = Par exemple : vendredi 20h, demain 19h30 ou 20h Paris
tournament-move-which = Il sera déplacé au { $time }. Cette fois seulement, ou chaque semaine ?
tournament-move-once = Cette fois seulement
tournament-move-for-good = Chaque semaine
tournament-move-done = Il a été déplacé. Les inscrits le restent.
tournament-ask-zone = C'est dans quel fuseau horaire ? Je le retiens pour ce serveur.
tournament-other-zone = Si le tien manque, écris ta ville après l'heure, comme « 20h Dakar ».
tournament-which-zone = Ce nom correspond à plusieurs fuseaux horaires. Lequel veux-tu ?
tournament-choose-zone = Choisis une ville à ton heure
tournament-which-time = Quelle heure veux-tu ? Ce sont les heures de { $city }.
tournament-clocks-change = On change d'heure à ce moment-là.
night-title = Soirée jeux
night-about = Un tournoi chaque semaine, qui place les joueurs et compte les points tout seul.
night-wants-events = Chaque soirée jeux figurerait parmi les événements du serveur.
night-set-up = Organise un tournoi chaque semaine dans { $channel }.
night-start = L'annoncer
night-summary = { $game } dans { $channel }, le { $date }.
permission-create-events = Créer des événements
tournament-panel-note = Utilise `/tournament` dans ce salon pour rouvrir ce panneau. Pour jouer aussi, appuie sur « Rejoindre » sur le message du tournoi.
tournament-choose-player = Retirer quelqu'un
tournament-absent = { $player } n'a pas joué à temps, perd donc cette partie et passe en pause. Tant que le tournoi dure, « Rejoindre », sous « Ma place », met fin à la pause.
tournament-others-go-on = Les autres ne perdent rien.
tournament-scored = { $player } marque { $points } dans le tournoi.
tournament-walkover-scored = Un forfait ne rapporte aucun point dans le tournoi.
refusal-when-unknown = Je ne lis pas « { $name } » comme une heure. Essaie 20h, vendredi 19h30 ou dans 2 heures.
refusal-when-no-time = À quelle heure ? « { $name } » ne donne qu'un jour. Ajoute l'heure, comme vendredi 20h.
refusal-tournament-past = Cette heure est déjà passée. Donnes-en une à venir.
refusal-tournament-too-far = Un tournoi se planifie au plus { $most } jours à l'avance.
refusal-tournament-when-and-start = Tu as donné une heure et aussi les minutes avant le début. N'en donne qu'une des deux.
refusal-tournament-question-gone = Je ne sais plus sur quoi portait cette question. Redonne l'heure.
refusal-tournament-begun = Ce tournoi a déjà commencé ou est terminé : il ne peut pas être déplacé.
refusal-tournament-not-weekly = Ce salon n'a plus de tournoi hebdomadaire.
refusal-tournament-reminders-full = Je rappelle déjà ce tournoi à { $most } personnes, et ne peux pas en prendre plus.
refusal-tournament-role-everyone = Je ne mentionne pas tout le monde. Choisis un rôle que l'on prend pour être prévenu.
refusal-tournament-role-not-yours = Tu ne peux pas mentionner { $mention } toi-même, donc je ne le fais pas pour toi. Choisis un autre rôle.
refusal-tournament-role-not-mine = Discord ne me laisse pas mentionner { $mention }. Dans les paramètres du rôle, autorise tout le monde à le mentionner.
refusal-tournament-here = Ce salon a déjà un tournoi.
refusal-tournament-too-many = Un serveur peut avoir { $most } tournois à la fois, hebdomadaires compris. Ils sont dans { $channels }. Utilises-y `/tournament` pour en annuler un.
refusal-tournament-start = Un tournoi commence dans 0 à { $most } minutes.
refusal-tournament-length = Un tournoi dure de { $least } à { $most } minutes.
refusal-tournament-full = Ce tournoi est complet, et sa liste d'attente aussi.
refusal-tournament-over = Il est trop tard. Ce tournoi est fini, ou joue ses dernières parties.
refusal-tournament-gone = Ce tournoi n'existe plus.
refusal-tournament-not-joined = Tu n'as pas rejoint ce tournoi.
refusal-tournament-removed = L'organisation t'a fait quitter ce tournoi.
refusal-tournament-table = Ce fil est une table de tournoi. Joue ta propre partie dans le salon auquel il appartient.

## /help

help-tournament = `/tournament` lance une soirée de jeu qui se gère toute seule
