# Machine-translated from en.ftl, which has the notes.

## Commands

command-daily = énigmes
command-daily-about = Les trois énigmes du jour, en privé : trouve le meilleur coup

## Messages

daily-title = Énigmes du jour
daily-number = Énigme { $number } sur 3 : { $grade }
daily-easy = Facile
daily-medium = Moyenne
daily-hard = Difficile
daily-ask = Le meilleur coup ? Un essai !
daily-right = Le meilleur coup !
daily-wrong = Pas le meilleur
daily-yours = ton coup
daily-next = Suivante
daily-result = Résultat
daily-score = { $count } sur 3
daily-streak = Série : { $count } (record : { $best })
daily-streak-rule = Une série ne s'arrête que si tu manques deux jours d'affilée, sans compter les jours où j'étais hors ligne.
daily-following = Nouvelles énigmes { $time }
daily-entered = Le message de demain sur ce serveur compte ton score et nomme les meilleurs.
daily-again = Revoir
daily-share = Partager
daily-copy = Tu ne peux pas écrire dans ce salon. Voici ton résultat à copier :
daily-new-day = Ce jour-là est passé : tu vois maintenant les énigmes d'aujourd'hui.
daily-play = Jouer aux énigmes du jour
daily-pitch = Trois positions de { $game }, un essai chacune. Trouveras-tu les meilleurs coups ?
daily-yesterday = Hier sur ce serveur
daily-nobody = Aucun résultat. Ouvre le bal aujourd'hui !
daily-people =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
daily-post = Message du jour
daily-post-about = À minuit UTC : un bouton pour `/daily`, les résultats d'hier ici et qui a fait le mieux. Personne n'est notifié.
daily-post-off = Désactivé.
daily-post-gone = Désactivé, car son salon a été supprimé.
daily-post-on = Activé, dans { $channel }. Prochain message : { $time }.
daily-post-refused = Je n'ai pas pu publier dans { $channel }. Vérifie mes permissions là-bas. Prochain essai : { $time }.
daily-post-here = Publier dans ce salon
daily-post-stop = Désactiver
refusal-daily-over = Ce panneau n'est plus à jour. `/daily` propose les énigmes du jour.
refusal-daily-shared = Tu viens de partager ton résultat ici.

## Migration

migration-reason-cross = Tu franchis la rivière, et personne ne peut te la faire repasser.
migration-reason-graze = Il te faut 2 points pour franchir la rivière, et cette herbe t'en donne un à coup sûr.
migration-reason-wild = Sans 2 points, impossible de quitter l'étape, et cette case chance en donne un 1 fois sur 3.
migration-reason-near-finish = L'Arrivée est à ta portée : de là, { $after } cartes sur 6 gagnent.
migration-reason-near-cross = De là, { $after } cartes sur 6 te font franchir la rivière, au lieu de { $before }.
migration-reason-wade = Cela te coûte un tour, mais depuis la rivière, toute carte te fait traverser.
migration-reason-safe = Tu es hors de danger : là, aucune carte ne permet à { $player } de te pousser dans la rivière.
migration-reason-river = { $player } tombe dans la rivière : les deux prochains tours sont à toi.
migration-reason-gamble = { $player } a tout juste les 2 points requis, et cette case chance en retire un 1 fois sur 3.
migration-reason-deny-finish = { $player } pouvait gagner avec { $before } cartes sur 6. De là, aucune n'atteint l'Arrivée.
migration-reason-deny-cross =
    { $player } pouvait franchir la rivière avec { $before } cartes sur 6. Ensuite, { $after ->
        [0] avec aucune.
       *[other] avec { $after } seulement.
    }

## /help

help-daily = `/daily` propose trois énigmes par jour
