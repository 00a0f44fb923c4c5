rival-add = Adicionar um rival
rival-swap = Trocar IA por rival
refusal-rival-locked = Você só pode adicionar um rival que já venceu.

rival-ticktock-greeting =
    { $number ->
       *[0] “Deram corda em mim na terça. Cheguei.”
        [1] “Saí ontem para chegar na hora.”
        [2] “Sem pressa. Eu trouxe a minha casa.”
    }
rival-ticktock-won = “Ah. Já acabou? Eu estava só aquecendo.”
rival-ticktock-lost = “Boa corrida. Vai indo, que eu te alcanço.”
migration-style-ticktock = Só empurra se não tiver jeito.
choppa-style-ticktock = Nunca joga sua carta.

rival-turbo-greeting =
    { $number ->
       *[0] “Preparar, apontar… desculpa, já fui.”
        [1] “Regras? Conta no caminho.”
        [2] “Estas listras são de corrida.”
    }
rival-turbo-won = “Ganhei! Perdi alguma coisa no caminho?”
rival-turbo-lost = “Mas eu estava tão rápido!”
migration-style-turbo = Corre para a frente sempre que pode.
choppa-style-turbo = Joga sua carta na primeira chance.

rival-jackpot-greeting =
    { $number ->
       *[0] “Eu tenho um método. Ele se chama sorte.”
        [1] “Hoje é o meu dia. Ontem também era.”
        [2] “Aposto uma trufa que eu ganho.”
    }
rival-jackpot-won = “Rá! O método funciona!”
rival-jackpot-lost = “O dobro ou nada? Nada eu já tenho.”
migration-style-jackpot = Não resiste a uma casa de sorte.
choppa-style-jackpot = Não resiste a um atalho.

rival-rusty-greeting =
    { $number ->
       *[0] “Isso é água? Ninguém falou em água.”
        [1] “Esse rangido? São só os meus joelhos.”
        [2] “Aquilo é uma nuvem? Vamos logo.”
    }
rival-rusty-won = “Ganhei, e com os parafusos secos!”
rival-rusty-lost = “Parabéns. Alguém tem uma toalha?”
migration-style-rusty = Evita os rios a todo custo.
choppa-style-rusty = Evita as armadilhas a todo custo.

rival-bumper-greeting =
    { $number ->
       *[0] “Vim de fábrica com chifre e sem freio.”
        [1] “Você primeiro. Sério, fique bem aí.”
        [2] “Eu não empurro. Eu ajudo com firmeza.”
    }
rival-bumper-won = “Desculpa pelos amassados. Só um pouco.”
rival-bumper-lost = “Então é assim que é levar um empurrão.”
migration-style-bumper = Adora empurrar você para trás.
choppa-style-bumper = Joga sua carta em você assim que pode.

rival-byte-greeting =
    { $number ->
       *[0] “Pode entrar. A água está ótima.”
        [1] “Não ligue para mim. Sou um tronco.”
        [2] “Você chegou bem na hora do almoço.”
    }
rival-byte-won = “Uma delícia. A partida, quero dizer.”
rival-byte-lost = “São lágrimas de verdade. De óleo.”
migration-style-byte = Espera a hora de empurrar você no rio.
choppa-style-byte = Gosta de guardar sua carta para o fim.

rival-memo-greeting =
    { $number ->
       *[0] “Eu me lembro de cada partida. Vamos a mais uma.”
        [1] “Eu errei uma vez. Era uma segunda-feira.”
        [2] “Não tenha pressa. Estou anotando.”
    }
rival-memo-won = “Igualzinho à partida 4812.”
rival-memo-lost = “Não vou esquecer. Não consigo.”
migration-style-memo = Só comete erros pequenos.
choppa-style-memo = Só comete erros pequenos.

rival-radar-greeting =
    { $number ->
       *[0] “Daqui de cima eu vejo todos os finais.”
        [1] “Você vai precisar de sorte. Eu conferi.”
        [2] “Mostre o seu melhor. Eu vou reconhecer.”
    }
rival-radar-won = “Vi isso de muito longe.”
rival-radar-lost = “Não errei nada, e mesmo assim você venceu. Voe alto.”
migration-style-radar = Joga com perfeição em todo tabuleiro resolvido.
choppa-style-radar = Sempre escolhe a melhor chance que vê.
