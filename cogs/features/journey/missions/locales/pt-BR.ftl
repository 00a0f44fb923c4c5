journey-region-jungle = A Selva

journey-two-dice = Dois dados
journey-two-dice-about = Escolha um dos seus dois dados, e lembre que um passo curto costuma ser melhor que uma armadilha.
journey-two-dice-feat = Vença sem cair em uma armadilha

journey-stepping-stones = De pedra em pedra
journey-stepping-stones-about = Entre Avanços e Recuos, o dado menor muitas vezes leva mais longe.
journey-stepping-stones-feat = Esconda-se de propósito com um 6 e vença mesmo assim

journey-shortcut = O atalho
journey-shortcut-about = O túnel vale nos dois sentidos, então mire na primeira ponta e pule a segunda.
journey-shortcut-feat = Vença sem escolher o atalho

journey-decoy = A isca
journey-decoy-about = Sua Isca faz você avançar 3 no lugar dos dados, então guarde-a para uma rolagem ruim.
journey-decoy-feat = Embarque no Choppa com a sua Isca

journey-the-swamp = O pântano
journey-the-swamp-about = Nenhum dado vence esta lama, mas o Descanso faz você avançar 9 no próximo turno.
journey-the-swamp-feat = Vença sem cair em uma armadilha

journey-soft-landing = Pouso suave
journey-soft-landing-about = Aqui é preciso parar exatamente no Choppa, e a sua Isca é um 3 garantido.
journey-soft-landing-feat = Vença sem jogar a sua carta

journey-region-hunt = A Caçada

journey-friendly-fire = Fogo amigo
journey-friendly-fire-about = A Cobertura avança você 5 e Rusty 2, então espere até que isso não seja um favor.
journey-friendly-fire-feat = Mande Rusty para uma armadilha com a sua carta e vença

journey-down-the-hole = Buraco abaixo
journey-down-the-hole-about = Sua Granada faz Bumper voltar 2, o que dói mais logo depois da segunda ponta do túnel.
journey-down-the-hole-feat = Mande Bumper de volta pelo túnel com a Granada e vença

journey-predator = O Predador
journey-predator-about = O Predador anda 3 casas por rodada, e a sua Granada tira um turno de um rival.
journey-predator-feat = Vença depois que o Predador pegar um rival

journey-full-pockets = Bolsos cheios
journey-full-pockets-about = Cada carta jogada é reposta, então há pouco motivo para guardá-la.
journey-full-pockets-feat = Jogue 3 cartas e vença

journey-last-call = Última chamada
journey-last-call-about = A última rodada vai até o fim, e vence quem embarcar com mais passos de sobra.
journey-last-call-feat = Vença com 3 passos de sobra ou mais

journey-to-da-choppa = Get to da Choppa!
journey-to-da-choppa-about = O Predador chega em duas rodadas, e você tem uma Granada para os seus dois melhores rivais.
journey-to-da-choppa-feat = Mande um rival para uma armadilha com a Granada e vença
