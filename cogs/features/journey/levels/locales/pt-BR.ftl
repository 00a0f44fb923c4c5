journey-region-grasslands = As Campinas

journey-first-grass = Primeiro pasto
journey-first-grass-about = Paste nos dois 🌿 e depois pare exatamente em 🏁.
journey-first-grass-feat = Empurre Ticktock para trás duas vezes e vença

journey-turn-back = Meia-volta
journey-turn-back-about = Você está quase lá, mas pulou um 🌿 e precisa voltar até ele.
journey-turn-back-feat = Vença sem escolher empurrar

journey-green-patch = O canto verde
journey-green-patch-about = Fique perto dos três 🌿, e quase toda carta vai render comida.
journey-green-patch-feat = Paste os três 🌿 da esquerda para a direita e vença

journey-keep-away = Nem uma mordida
journey-keep-away-about = Turbo passou direto por um 🌿 e precisa voltar, então empurre sempre que chegar perto.
journey-keep-away-feat = Vença por 5 casas ou mais

journey-last-bite = A última mordida
journey-last-bite-about = O segundo 🌿 cresce ao lado de 🏁, e sem ele ninguém termina.
journey-last-bite-feat = Empurre Turbo para a frente 3 vezes e vença

journey-long-meadow = O prado longo
journey-long-meadow-about = Aqui dois pontos não bastam, pois você precisa pastar os quatro 🌿.
journey-long-meadow-feat = Vença por apenas uma casa

journey-region-rivers = Os Rios

journey-first-river = O primeiro rio
journey-first-river-about = Empurre Jackpot no 🌊 e você joga duas vezes seguidas.
journey-first-river-feat = Empurre Jackpot no 🌊 duas vezes e vença

journey-splash = Tchibum!
journey-splash-about = Quem espera logo antes de um 🌊 pode levar um empurrão, então não demore.
journey-splash-feat = Vença sem se molhar

journey-riverbank = A beira do rio
journey-riverbank-about = Todo o 🌿 cresce na margem, a um empurrão do 🌊.
journey-riverbank-feat = Vença sem escolher empurrar Rusty no 🌊

journey-far-bank = A outra margem
journey-far-bank-about = Também é preciso pastar o 🌿 depois do rio, e um empurrão pode fazer Rusty passar dele.
journey-far-bank-feat = Vença sem escolher empurrar Rusty para trás

journey-no-way-back = Sem volta
journey-no-way-back-about = Rusty já deixou o primeiro 🌊 para trás, então o segundo é a sua chance de alcançar.
journey-no-way-back-feat = Vença antes que Rusty cruze o segundo 🌊

journey-delta = O delta
journey-delta-about = Há três 🌊 pela frente, e Bumper não pode empurrar você de volta por um que já cruzou.
journey-delta-feat = Pule em um 🌊 de propósito e vença mesmo assim

journey-region-wilds = Terras Selvagens

journey-thorns = Espinhos
journey-thorns-about = O 🌿 dá só os pontos necessários, e uma ⭐ pode tirar um.
journey-thorns-feat = Vença sem escolher parar em uma ⭐ nova

journey-bad-gift = Presente de grego
journey-bad-gift-about = Bumper não tem ponto sobrando, então um empurrão para uma ⭐ pode doer mais que um para trás.
journey-bad-gift-feat = Empurre Bumper para uma ⭐ nova duas vezes e vença

journey-hungry = Com fome
journey-hungry-about = Falta um ponto para cada um, e desta vez só uma ⭐ pode dá-lo.
journey-hungry-feat = Vença sem escolher voltar

journey-the-rains = As chuvas
journey-the-rains-about = Você não tem pontos, mas paste o último 🌿 e as chuvas o farão crescer de novo.
journey-the-rains-feat = Vença sem escolher parar em uma ⭐ nova

journey-feast = O banquete
journey-feast-about = Aqui sobra 🌿, então desta vez você pode arriscar em uma ⭐.
journey-feast-feat = Pise nas duas ⭐ por conta própria e vença

journey-crocodile-creek = Rio dos crocodilos
journey-crocodile-creek-about = Se perder um ponto entre os dois 🌊, você fica no território de caça de Byte.
journey-crocodile-creek-feat = Empurre Byte em um 🌊 3 vezes e vença

journey-region-night = A Noite

journey-dusk = Entardecer
journey-dusk-about = Não é preciso chegar a 🏁, pois vence quem estiver à frente ao anoitecer.
journey-dusk-feat = Vença sem escolher empurrar Memo para trás

journey-by-a-whisker = Por um triz
journey-by-a-whisker-about = Mal dá tempo de cruzar, e em caso de empate vence quem tiver mais pontos.
journey-by-a-whisker-feat = Vença por uma casa no máximo

journey-hold-the-lead = Segure a ponta
journey-hold-the-lead-about = Você lidera a 16 turnos do fim, e cada 🌊 cruzado protege a sua vantagem.
journey-hold-the-lead-feat = Cruze mais dois 🌊 e vença

journey-home-by-dark = Antes do escuro
journey-home-by-dark-about = Esta pista é curta e dá para terminar, então escolha entre correr e esperar a noite.
journey-home-by-dark-feat = Chegue a 🏁 antes do anoitecer

journey-last-light = A última luz
journey-last-light-about = Radar lidera e nunca erra, mas cada empurrão em um 🌊 rouba um dos últimos turnos.
journey-last-light-feat = Empurre Radar em um 🌊 duas vezes e vença

journey-great-migration = A grande migração
journey-great-migration-about = O pasto, os rios, a sorte e a noite separam você de uma vitória sobre Radar.
journey-great-migration-feat = Chegue a 🏁 antes do anoitecer
