## Commands

command-play = jogar
command-play-about = Encontre alguém para jogar

## The three choices

pairing-choose = Contra quem você quer jogar?
pairing-anyone = Qualquer pessoa
pairing-server = Este servidor
pairing-computer = Uma IA
pairing-players = { $number } pessoas
pairing-players-range = { $fewest } ou { $most } pessoas
pairing-in-dms = Uma partida com pessoas é ranqueada, e você joga na sua DM comigo.
pairing-made-up-name = Desconhecidos veem um nome inventado.
pairing-own-name = Desconhecidos veem o seu nome.
pairing-slow = Partida lenta
pairing-live = Partida ao vivo
pairing-show-name =
    { $on ->
        [1] Mostrar meu nome: sim
       *[0] Mostrar meu nome: não
    }
refusal-anyone-off = As partidas com gente de outros servidores estão desativadas aqui.
refusal-in-live-game = Você já está em uma partida ao vivo, então termine-a primeiro. `/games` leva até ela.
refusal-too-many-paired-games = Você já está em { $most } partidas assim, então termine uma primeiro. `/games` mostra quais são.
refusal-dms-stopped = Hoje o Discord não me deixa enviar DMs, então não posso buscar um rival. `/newgame` continua funcionando.

## Waiting

pairing-checking = Um momento. Estou vendo se consigo enviar uma DM para você.
pairing-first-dm = 🔎 Você pediu uma partida de { $game }. Quando eu achar uma, o tabuleiro vai aparecer aqui.
pairing-dms-closed = Não consegui enviar uma DM para você, e é lá que ficaria o seu tabuleiro. Toque no nome de um servidor que temos em comum, abra as **Configurações de privacidade** e permita as **Mensagens diretas**. Se já estiverem permitidas, tente de novo em um minuto.
pairing-try-again = Tentar de novo
pairing-looking-anyone = Estou procurando em todos os servidores, e vou mandar o tabuleiro por DM.
pairing-looking-server = Estou esperando outras pessoas do seu servidor usarem `/play`, e vou mandar o tabuleiro por DM.
pairing-delayed = Você largou uma partida no meio, então a sua busca começa { $time }.
pairing-until = Se ninguém vier, a busca termina { $time }.
pairing-shown-as = Você vai aparecer como **{ $player }**.
pairing-meanwhile = Você pode jogar `/journey` enquanto espera. `/daily` tem enigmas.
pairing-cancel = Parar de procurar
pairing-cancelled = Parei de procurar. `/play` começa outra busca.
refusal-no-search = Essa busca acabou. Se ela achou uma partida, o tabuleiro está na sua DM. `/play` começa outra busca.
pairing-found = A sua partida começou. O tabuleiro está na sua DM.
pairing-still-there = 🔔 Alguém quer jogar { $game }. Você ainda está aí? Sem resposta, a sua busca termina { $time }.
pairing-here = Estou aqui
pairing-no-answer = Você não respondeu a tempo, então parei de procurar uma partida de { $game }.
pairing-nobody = Não veio gente suficiente para { $game }, então parei de procurar. Você pode jogar contra uma IA.
pairing-again = Procurar de novo

## The board and the result

pairing-you-are = Você é { $player }.
pairing-new-opponent = Outro rival
pairing-walkover = A vitória foi por W.O. e não conta: a partida foi abandonada antes de cada um ter { $turns } turnos.
pairing-left-early = Ninguém ganha pontuação por quem saiu antes de ter { $turns } turnos.
pairing-met-too-often = Só as { $games } primeiras partidas do dia contra a mesma pessoa são ranqueadas.

## Blocking

pairing-avoid = Não nos juntar de novo
pairing-block-whom = Quem você não quer encontrar de novo?
pairing-is-blocked = Não vou mais juntar você com { $player }.
pairing-block-secret = A pessoa não é avisada.
pairing-block = Bloquear { $player }
pairing-unblock = Desbloquear { $player }
pairing-blocked = Bloqueios: { $number }
pairing-unblock-question = Posso juntar você de novo com todas as pessoas que você bloqueou?
pairing-unblock-all = Desbloquear todos
refusal-nobody-to-block = Os seus rivais apagaram os dados, então não há ninguém para bloquear.

## /settings, /stats and /help

pairing-setting-title = **Outros servidores**
pairing-setting-about = Com `/play`, os membros podem jogar com desconhecidos, com nomes inventados e sem chat.
pairing-setting =
    { $on ->
        [1] Jogar com qualquer pessoa: sim
       *[0] Jogar com qualquer pessoa: não
    }
pairing-profile = Pontuação **{ $rating }** em { $game }, entre servidores
help-play = `/play` acha um rival para você
