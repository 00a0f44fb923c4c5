## Commands

command-play = adversaire
command-play-about = Trouve quelqu'un avec qui jouer

## The three choices

pairing-choose = Contre qui veux-tu jouer ?
pairing-anyone = N'importe qui
pairing-server = Ce serveur
pairing-computer = Une IA
pairing-players = { $number } personnes
pairing-players-range = { $fewest } ou { $most } personnes
pairing-in-dms = Une partie entre personnes est classée, et tu la joues dans tes MP avec moi.
pairing-made-up-name = Les inconnus voient un nom inventé.
pairing-own-name = Les inconnus voient ton nom.
pairing-slow = Partie lente
pairing-live = Partie en direct
pairing-show-name =
    { $on ->
        [1] Montrer mon nom : oui
       *[0] Montrer mon nom : non
    }
refusal-anyone-off = Les parties avec des gens d'autres serveurs sont désactivées ici.
refusal-in-live-game = Tu es déjà dans une partie en direct, alors termine-la d'abord. `/games` t'y mène.
refusal-too-many-paired-games = Tu es déjà dans { $most } parties de ce genre, alors termines-en une d'abord. `/games` les affiche.
refusal-dms-stopped = Discord ne me laisse pas envoyer de MP aujourd'hui, je ne peux donc pas te trouver d'adversaire. `/newgame` marche toujours.

## Waiting

pairing-checking = Un instant. Je vérifie que je peux t'envoyer un MP.
pairing-first-dm = 🔎 Tu as demandé une partie de { $game }. Dès que j'en trouve une, son plateau apparaît ici.
pairing-dms-closed = Je n'ai pas pu t'envoyer de MP, et c'est là que serait ton plateau. Appuie sur le nom d'un serveur que nous partageons, ouvre les **Paramètres de confidentialité** et autorise les **Messages privés**. S'ils le sont déjà, réessaie dans une minute.
pairing-try-again = Réessayer
pairing-looking-anyone = Je cherche sur tous les serveurs, et je t'enverrai le plateau en MP.
pairing-looking-server = J'attends que d'autres sur ton serveur utilisent `/play`, et je t'enverrai le plateau en MP.
pairing-delayed = Tu as laissé une partie en plan, donc ta recherche commence { $time }.
pairing-until = Si personne ne vient, la recherche s'arrête { $time }.
pairing-shown-as = Tu apparaîtras sous le nom de **{ $player }**.
pairing-meanwhile = Tu peux jouer à `/journey` en attendant. `/daily` a des énigmes.
pairing-cancel = Arrêter de chercher
pairing-cancelled = J'ai arrêté de chercher. `/play` lance une nouvelle recherche.
refusal-no-search = Cette recherche est finie. Si elle a trouvé une partie, le plateau est dans tes MP. `/play` lance une nouvelle recherche.
pairing-found = Ta partie a commencé. Le plateau est dans tes MP.
pairing-still-there = 🔔 Quelqu'un veut jouer à { $game }. Es-tu toujours là ? Sans réponse, ta recherche s'arrête { $time }.
pairing-here = Je suis là
pairing-no-answer = Tu n'as pas répondu à temps, j'ai donc arrêté de chercher une partie de { $game }.
pairing-nobody = Il n'est pas venu assez de monde pour { $game }, j'ai donc arrêté de chercher. Tu peux jouer contre une IA à la place.
pairing-again = Chercher encore

## The board and the result

pairing-you-are = Tu es { $player }.
pairing-new-opponent = Autre adversaire
pairing-walkover = La victoire ne compte pas : c'est un forfait, survenu avant que chacun ait joué { $turns } tours.
pairing-left-early = Personne ne gagne de cote grâce à quelqu'un qui est parti avant d'avoir joué { $turns } tours.
pairing-met-too-often = Seules les { $games } premières parties du jour contre la même personne sont classées.

## Blocking

pairing-avoid = Ne plus nous associer
pairing-block-whom = Qui ne veux-tu plus rencontrer ?
pairing-is-blocked = Je ne t'associerai plus à { $player }.
pairing-block-secret = La personne n'en est pas informée.
pairing-block = Bloquer { $player }
pairing-unblock = Débloquer { $player }
pairing-blocked = Blocages : { $number }
pairing-unblock-question = Puis-je de nouveau t'associer à toutes les personnes que tu as bloquées ?
pairing-unblock-all = Débloquer tout le monde
refusal-nobody-to-block = Tes adversaires ont effacé leurs données, il n'y a donc personne à bloquer.

## /settings, /stats and /help

pairing-setting-title = **Autres serveurs**
pairing-setting-about = Avec `/play`, les membres peuvent affronter des inconnus, sous des noms inventés et sans discussion.
pairing-setting =
    { $on ->
        [1] Jouer avec n'importe qui : oui
       *[0] Jouer avec n'importe qui : non
    }
pairing-profile = Cote **{ $rating }** à { $game }, tous serveurs confondus
help-play = `/play` te trouve un adversaire
