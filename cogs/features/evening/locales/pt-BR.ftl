# Machine-translated from en.ftl, which has the notes.

## Messages

evening-open-ended = Rodadas: sem limite
evening-first-to = Até { $count } vitórias
evening-score = Placar: { $scores }
evening-score-to = Até { $count } vitórias: { $scores }
evening-won = { $player } venceu a noite!
evening-next = Próxima rodada
evening-again = Nova noite
evening-drop-out = Parar
evening-dropped-out = Você não joga as próximas rodadas.
evening-next-up = Na próxima rodada: { $names }
evening-queue = Fila: { $names }
evening-queue-join = Entrar na fila
evening-winner-stays = Quem vence fica e joga com a primeira pessoa da fila.
evening-place = Você é o número { $place } da fila.
evening-in-next = Você joga na próxima rodada.
evening-uncontested = Esta rodada não conta, porque ninguém jogou contra quem venceu.
evening-leave-unrated = Nem todo mundo jogou ainda, então a rodada não é ranqueada se terminar agora.
unrated-unconfirmed = Não ranqueada: alguém não fez nenhuma jogada.

## Refusals: each says why, and what to do

refusal-evening-queued = Você já está na fila.
refusal-evening-not-queued = Você não está esperando nenhuma rodada, então não precisa parar.
refusal-evening-playing = Você tem um lugar nesta rodada. O resultado mostra quem joga depois.
refusal-evening-under-way = A próxima rodada já começou. Você pode sair em **Mais**, no tabuleiro. Antes da sua primeira jogada, isso não custa pontos.
refusal-evening-private = Estas partidas começaram como um desafio, então ninguém mais pode entrar. `/newgame` abre a sua.
refusal-evening-queue-full = A fila está cheia, com { $count } pessoas. Tente depois desta rodada.
refusal-evening-too-few = Não sobrou mais ninguém para jogar. Espere alguém voltar, ou abra outra partida com `/newgame`.
refusal-evening-begun = A próxima rodada já começou.
refusal-evening-gone-on = Outras rodadas já foram jogadas depois desta. Use os botões do último resultado.
refusal-evening-join-first = Só quem está jogando pode começar uma rodada. Aperte **Entrar** primeiro.
