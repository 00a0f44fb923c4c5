rival-add = Adicionar um rival
rival-swap = Trocar IA por rival
refusal-rival-locked = Você só pode adicionar um rival que já venceu.

rival-ticktock-greeting = “Deram corda em mim na terça. Cheguei.”
rival-ticktock-won = “Ah. Já acabou? Eu estava só aquecendo.”
rival-ticktock-lost = “Boa corrida. Vai indo, que eu te alcanço.”
migration-style-ticktock = Só empurra se não tiver jeito.
choppa-style-ticktock = Nunca joga sua carta.

rival-turbo-greeting = “Preparar, apontar… desculpa, já fui.”
rival-turbo-won = “Ganhei! Para que era o capim mesmo?”
rival-turbo-lost = “Mas eu estava tão rápido!”
migration-style-turbo = Corre para a frente sempre que pode.
choppa-style-turbo = Joga sua carta na primeira chance.

rival-jackpot-greeting = “Eu tenho um método. Ele se chama sorte.”
rival-jackpot-won = “Rá! O método funciona!”
rival-jackpot-lost = “O dobro ou nada? Nada eu já tenho.”
migration-style-jackpot = Não resiste a uma casa de sorte.
choppa-style-jackpot = Não resiste a um atalho.

rival-rusty-greeting = “Isso é água? Ninguém falou em água.”
rival-rusty-won = “Ganhei, e com os parafusos secos!”
rival-rusty-lost = “Parabéns. Alguém tem uma toalha?”
migration-style-rusty = Evita os rios a todo custo.
choppa-style-rusty = Evita as armadilhas a todo custo.

rival-bumper-greeting = “Vim de fábrica com chifre e sem freio.”
rival-bumper-won = “Desculpa pelos amassados. Só um pouco.”
rival-bumper-lost = “Então é assim que é levar um empurrão.”
migration-style-bumper = Adora empurrar você para trás.
choppa-style-bumper = Joga sua carta em você assim que pode.

rival-byte-greeting = “Pode entrar. A água está ótima.”
rival-byte-won = “Uma delícia. A partida, quero dizer.”
rival-byte-lost = “São lágrimas de verdade. De óleo.”
migration-style-byte = Espera a hora de empurrar você no rio.
choppa-style-byte = Gosta de guardar sua carta para o fim.

rival-memo-greeting = “Eu me lembro de cada partida. Vamos a mais uma.”
rival-memo-won = “Igualzinho à partida 4812.”
rival-memo-lost = “Não vou esquecer. Não consigo.”
migration-style-memo = Só comete erros pequenos.
choppa-style-memo = Só comete erros pequenos.

rival-radar-greeting = “Daqui de cima eu vejo todos os finais.”
rival-radar-won = “Vi isso de muito longe.”
rival-radar-lost = “Não errei nada, e mesmo assim você venceu. Voe alto.”
migration-style-radar = Joga com perfeição em todo tabuleiro resolvido.
choppa-style-radar = Sempre escolhe a melhor chance que vê.
