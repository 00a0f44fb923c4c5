# Machine-translated from en.ftl, which has the notes.

## Messages

unrated-user-install = Aqui não há ranking nem avisos. Se o tempo de alguém acabar, os outros podem cobrar o turno ou a partida.
user-install-behind = Valeu, mas o Discord não me deixou atualizar o tabuleiro. Aperte qualquer botão dele. Até lá, o relógio fica parado.
user-install-voted = Você pediu para encerrar a partida. Ela termina quando todo mundo concordar no tabuleiro.
user-install-help = As outras pessoas não precisam instalar nada. Aqui as partidas não são ranqueadas nem enviam avisos. Para sair de uma ou encerrá-la, aperte Mais no tabuleiro.
refresh = Atualizar
details = Detalhes
show-board = Trazer o tabuleiro para baixo
ask-to-end = Propor encerrar
already-playing = Você já está em uma partida de { $game } aqui.
start-another = Começar outra
claim = Cobrar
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
refusal-claim-early = Ainda há tempo. Você poderá cobrar este turno <t:{ $time }:R>.
refusal-claim-own-turn = É a sua vez. Cobrar serve para quando o tempo de outra pessoa acaba.
refusal-claim-unshown = Este turno pode não ter aparecido no tabuleiro, então o tempo dele recomeça assim que for mostrado.
refusal-too-many-games = Você está em { $count } partidas em lugares sem mim, que é o máximo. Termine ou saia de uma antes: em Mais, no tabuleiro dela.
user-install-privacy =
    Com cada partida daqui em que você entra ou para a qual recebe um desafio, o Stampede guarda seu ID do Discord, nome de exibição e idioma, e o local, os horários e as jogadas. Ele não lê mensagens. Uma partida assim é apagada 30 dias após terminar, ou após cerca de uma semana sem jogadas.
    Dos enigmas do dia, ele guarda suas últimas respostas e sequências, até você apagá-las.
    Os botões também valem para seus dados nos servidores que têm o bot.
