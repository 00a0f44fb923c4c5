# Machine-translated from en.ftl, which has the notes.

## Messages

unrated-user-install = Aqui as partidas não têm ranking nem avisos.
user-install-behind = Valeu, mas o Discord não me deixou atualizar o tabuleiro. Aperte qualquer botão dele. Até lá, o relógio fica parado.
user-install-voted = Você pediu para encerrar a partida. Ela termina quando todo mundo concordar no tabuleiro.
user-install-help = As outras pessoas não precisam instalar nada. Aqui as partidas não são ranqueadas nem enviam avisos. Para sair de uma ou encerrá-la, aperte Mais no tabuleiro.
refresh = Atualizar
show-board = Trazer o tabuleiro para baixo
ask-to-end = Propor encerrar
already-playing = Você já está em uma partida de { $game } aqui.
start-another = Começar outra
claim = Cobrar atraso
claim-about =
    O tempo de { $player } acabou. Você pode esperar ou cobrar o turno, que uma IA vai jogar. Ou { $duel ->
        [1] cobrar a partida e vencê-la.
       *[0] tirar essa pessoa da partida.
    }
claim-turn = Cobrar o turno
claim-game =
    { $duel ->
        [1] Cobrar a partida
       *[0] Tirar da partida
    }
claimed = Feito. O tabuleiro mostra o que aconteceu.
refusal-claim-early = Ainda há tempo. Se nada acontecer, você poderá cobrar este turno <t:{ $time }:R>. Aí poderá deixar uma IA jogá-lo ou tirar a pessoa atrasada da partida.
refusal-claim-own-turn = A vez é sua. Esse botão serve para quando o tempo de outra pessoa acaba.
refusal-claim-unshown = Talvez o tabuleiro não tenha mostrado de quem é a vez, então essa pessoa recebe todo o tempo de novo.
refusal-too-many-games = Você pode estar em no máximo { $count } partidas em DMs e em servidores sem mim. Termine ou saia de uma antes. Dá para sair pela sala, ou em “Mais” no tabuleiro.
user-install-privacy =
    Com cada partida daqui em que você entra ou para a qual recebe um desafio, o Stampede guarda:
    - seu ID do Discord, nome de exibição e idioma;
    - o local, os horários e as jogadas da partida.

    Uma partida assim é apagada 30 dias após terminar, ou após cerca de uma semana sem jogadas. Suas insígnias, suas últimas respostas, sequências, nível e lembrete dos enigmas ficam até você apagá-los. O mesmo vale para seu progresso na Jornada.
    -# O Stampede não lê mensagens. Os botões também valem para seus dados nos servidores que têm o bot.
