# Machine-translated from en.ftl, which has the notes.

## Messages

unrated-user-install = Ici, ni classement ni rappels. Le temps écoulé, les autres peuvent réclamer le tour ou la partie.
user-install-behind = C'est pris en compte, mais Discord ne m'a pas laissé actualiser le plateau. Appuie sur l'un de ses boutons. D'ici là, le chrono est arrêté.
user-install-voted = Tu as demandé à terminer la partie. Elle prendra fin quand tout le monde sera d'accord, sur le plateau.
user-install-help = Les autres n'ont rien à installer. Ici, les parties ne sont pas classées et n'envoient pas de rappels. Pour en quitter ou en terminer une, appuie sur Plus, sur son plateau.
refresh = Actualiser
details = Détails
show-board = Ramener le plateau en bas
ask-to-end = Proposer d'arrêter
already-playing = Tu es déjà dans une partie de { $game } ici.
start-another = En lancer une autre
claim = Réclamer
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
refusal-claim-early = Il reste du temps. Tu pourras réclamer ce tour <t:{ $time }:R>.
refusal-claim-own-turn = C'est ton tour. Réclamer sert quand le temps d'une autre personne est écoulé.
refusal-claim-unshown = Ce tour n'était peut-être pas sur le plateau : son temps repart de zéro dès qu'il s'affiche.
refusal-too-many-games = Tu es dans { $count } parties là où je ne suis pas, c'est le maximum. Termine ou quitte-en une d'abord : avec Plus, sur son plateau.
user-install-privacy =
    Pour chaque partie d'ici que tu rejoins ou où l'on te défie, Stampede garde ton ID Discord, ton nom affiché et ta langue, ainsi que le lieu, les heures et les coups. Il ne lit pas les messages. Une telle partie est effacée 30 jours après sa fin, ou après environ une semaine sans coup.
    Des énigmes du jour, il garde tes dernières réponses et tes séries, jusqu'à ce que tu les effaces.
    Les boutons valent aussi pour tes données sur les serveurs qui ont le bot.
