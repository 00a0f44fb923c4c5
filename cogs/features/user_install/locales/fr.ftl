# Machine-translated from en.ftl, which has the notes.

## Messages

unrated-user-install = Ici, les parties sont non classées et sans rappels.
user-install-behind = C'est pris en compte, mais Discord ne m'a pas laissé actualiser le plateau. Appuie sur l'un de ses boutons. D'ici là, le chrono est arrêté.
user-install-voted = Tu as demandé à terminer la partie. Elle prendra fin quand tout le monde sera d'accord, sur le plateau.
user-install-help = Les autres n'ont rien à installer. Ici, les parties ne sont pas classées et n'envoient pas de rappels. Pour en quitter ou en terminer une, appuie sur Plus, sur son plateau.
refresh = Actualiser
show-board = Ramener le plateau en bas
ask-to-end = Proposer d'arrêter
already-playing = Tu es déjà dans une partie de { $game } ici.
start-another = En lancer une autre
claim = Réclamer un retard
claim-about =
    Le temps de { $player } est écoulé. Tu peux attendre, ou réclamer le tour, qu'une IA jouera. Ou bien { $duel ->
        [1] réclamer la partie, et la gagner.
       *[0] exclure cette personne de la partie.
    }
claim-turn = Réclamer le tour
claim-game =
    { $duel ->
        [1] Réclamer la partie
       *[0] Exclure de la partie
    }
claimed = C'est fait. Le plateau montre ce qui s'est passé.
refusal-claim-early = Il reste du temps. Si rien ne se passe, tu pourras réclamer ce tour <t:{ $time }:R>. Tu pourras alors le faire jouer par une IA, ou exclure la personne en retard.
refusal-claim-own-turn = C'est ton propre tour. Ce bouton sert quand le temps d'une autre personne est écoulé.
refusal-claim-unshown = Le plateau ne montrait peut-être pas à qui c'est de jouer. Cette personne retrouve donc tout son temps.
refusal-too-many-games = Tu peux être dans { $count } parties au plus en MP et sur les serveurs où je ne suis pas. Termines-en ou quittes-en une d'abord. On quitte depuis la table, ou avec « Plus » sur le plateau.
user-install-privacy =
    Pour chaque partie d'ici que tu rejoins ou à laquelle on te défie, Stampede garde :
    - ton ID Discord, ton nom affiché et ta langue ;
    - le lieu, les heures et les coups de la partie.

    Une telle partie est effacée 30 jours après sa fin, ou après environ une semaine sans coup. Tes badges, tes dernières réponses, tes séries, ta cote et ton rappel pour les énigmes restent jusqu'à ce que tu les effaces. Ta progression dans le Voyage aussi.
    -# Stampede ne lit pas les messages. Les boutons valent aussi pour tes données sur les serveurs qui ont le bot.
