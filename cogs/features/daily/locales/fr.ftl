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
daily-ask = Trouve le meilleur coup. Tu as un seul essai.
daily-right = Tu as trouvé le meilleur coup !
daily-wrong = Il y avait un meilleur coup.
daily-next = Suivante
daily-result = Résultat
daily-score = Score de { $count } sur 3
daily-streak =
    { $count ->
        [one] La série dure depuis { $count } jour.
       *[other] La série dure depuis { $count } jours.
    }
daily-streak-rule = Un jour compte si tu réponds aux trois, juste ou non. Ta série ne s'arrête que si tu manques deux jours d'affilée, sans compter les jours où j'étais hors ligne.
daily-following = De nouvelles énigmes arrivent { $time }.
daily-entered = Le message de demain sur ce serveur compte ton score et nomme les meilleurs.
daily-again = Revois une énigme :
daily-share = Partager
daily-copy = Tu ne peux pas écrire dans ce salon. Voici ton résultat à copier :
daily-new-day = Ce jour-là est passé : tu vois maintenant les énigmes d'aujourd'hui.
daily-play = Jouer aux énigmes du jour
daily-pitch = Trouveras-tu le meilleur coup dans trois positions de { $game } ? Tu as un essai pour chacune.
daily-yesterday = Hier sur ce serveur
daily-people =
    { $count ->
        [one] 1 personne en a
       *[other] { $count } personnes en ont
    } réussi { $score } sur 3.
daily-post = Message du jour
daily-post-about = Chaque jour, je publie un bouton pour les énigmes, avec les scores d'hier sur ce serveur. Personne n'est notifié. Les énigmes changent à minuit UTC.
daily-post-off = Le message du jour est désactivé.
daily-post-gone = Le message du jour est désactivé, car son salon a été supprimé.
daily-post-on = Il paraît dans { $channel }. Le prochain arrive à { $clock }, { $time }.
daily-post-midnight = Chaque jour à minuit UTC
daily-post-hour = Chaque jour à { $clock } ({ $city })
daily-post-refused = Je n'ai pas pu publier dans { $channel }. Vérifie mes permissions là-bas. Je réessaierai { $time }.
daily-post-here = Publier dans ce salon
daily-post-stop = Désactiver
daily-best-streak = Ton record est de { $count }.
daily-best =
    { $count ->
        [0] Le meilleur score revient à { $player }.
       *[other] Le meilleur score revient à { $player } et { $count } de plus.
    }
daily-settings = Je peux publier les énigmes du jour dans un salon chaque jour.
refusal-daily-over = Ce panneau n'est plus à jour. `/daily` propose les énigmes du jour.
refusal-daily-shared = Tu viens de partager ton résultat ici.

## /help

help-daily = `/daily` propose trois énigmes par jour

## A puzzle's answer

puzzle-after-yours = Voici le plateau après ton coup.
puzzle-after-best = Voici le plateau après le meilleur coup.
puzzle-show-best = Voir le meilleur coup
puzzle-show-yours = Voir mon coup
puzzle-theme = Thème : **{ $theme }**
puzzle-theme-crossing = Traverser à temps
puzzle-theme-grazing = Un point assuré
puzzle-theme-wild = Un risque qui paie
puzzle-theme-wading = Se jeter à l'eau
puzzle-theme-reach = Se mettre à portée
puzzle-theme-safety = Hors de danger
puzzle-theme-ducking = À l'eau
puzzle-theme-trap = Tendre un piège
puzzle-theme-spoiling = Forcer le risque
puzzle-theme-holding-back = Retenir l'adversaire
puzzle-theme-last-defence = La dernière défense
puzzle-theme-dusk = En tête avant la nuit
puzzle-theme-card = Le moment de ta carte
puzzle-theme-small-die = Moins, c'est mieux
puzzle-theme-big-die = À toute allure
puzzle-theme-judgement = Une question de flair

## Practice

practice-open = S'entraîner encore
practice-number = Entraînement { $number }
practice-own = Entraînement { $number }, tiré d'une de tes parties
practice-over = Tu as déjà passé cette énigme.
practice-rating =
    { $way ->
        [up] Ta cote d'énigmes monte de { $count }, à **{ $rating }**.
        [down] Ta cote d'énigmes baisse de { $count }, à **{ $rating }**.
       *[same] Ta cote d'énigmes reste à **{ $rating }**.
    }
practice-profile = Cote d'énigmes **{ $rating }**
daily-profile =
    { $count ->
        [one] **{ $count }** jour d'énigmes
       *[other] **{ $count }** jours d'énigmes d'affilée
    }

## The daily reminder

reminder-title = Rappel quotidien
reminder-ask = Veux-tu un rappel des énigmes chaque jour à **{ $time }** ?
reminder-shift = { $hours } h
reminder-start = Oui, à cette heure
reminder-stop = Arrêter
reminder-on = Je te rappelle les énigmes du jour à **{ $time }**.
reminder-ask-zone = Suivre l'heure d'été
reminder-zone = Il suit l'heure de { $city }.
reminder-off = Ton rappel des énigmes du jour est désactivé.
reminder-about = L'heure est celle de ton fuseau. Le rappel est un MP : tu dois donc accepter les miens. Il ne vient pas si tu as déjà joué ce jour-là, et s'arrête si tu en ignores { $count } d'affilée.
reminder-dm = Les trois énigmes du jour t'attendent.
reminder-ignored = Tu n'as pas joué après mes { $count } derniers rappels, alors je les ai arrêtés. Tu peux les réactiver quand tu veux.
