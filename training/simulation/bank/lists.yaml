# Model-written and model-labelled.
- name: salad_bar_bowl
  description: Build a salad bowl for collection.
  openers: ["can I get a salad", "I'd like to build a bowl", "lunch order please"]
  slots:
    toppings: {type: text, multiple: true, description: What is mixed into the bowl, called: [toppings, mix-ins], ask: ["What goes in it?", "Which toppings?"], say: ["toss in {}", "top it with {}", "I want {} in the bowl"], add: ["with {}"], values: [feta, black olives, sweetcorn, grilled chicken, pickled red onion, avocado, croutons, sun dried tomatoes]}
    sides: {type: enum, multiple: true, description: Items packed separately, called: [sides], ask: ["Any sides?", "Anything to go alongside?"], say: ["{} on the side", "pack {} separately", "for sides I'll have {}"], add: ["and {} on the side"], values: {soup: [broth], bread_roll: [a roll, a bun], crisps: [potato chips], cookie: [a biscuit], fruit_cup: [fruit salad]}, implied: {soup: ["something hot to sip as well"], cookie: ["and a baked treat for after"]}}
    bowls: {type: integer, range: [1, 8], description: Number of bowls, called: [bowls, quantity], ask: ["How many bowls?", "How many of those?"], say: ["make {} bowls", "I need {} salads", "{} of the same bowl"], add: ["times {}"]}
    forks: {type: integer, range: [1, 10], description: Forks to include, called: [forks, cutlery], ask: ["How many forks?", "How many sets of cutlery?"], say: ["throw in {} forks", "we need {} forks", "cutlery for {}"], add: ["with {} forks"]}
    ready_at: {type: time, hours: [11, 16], description: Collection time, called: [pickup time], ask: ["When will you collect?", "Ready for what time?"], say: ["I'll grab it at {}", "have it ready by {}", "I'm coming over at {}"], add: ["for {}"]}
  dialogues:
    - |
      U: salad with feta, olives and sweetcorn || toppings=feta+olives+sweetcorn
      A: Any sides?
      U: a bun and some potato chips || sides=bread_roll+crisps
      U: lose the yellow stuff actually, it sticks in my teeth || toppings=feta+olives
    - |
      A: What goes in it?
      U: tuna and egg but no onion || toppings=tuna+egg
      A: We're out of tuna. Salmon instead?
      U: that works || toppings=salmon+egg || agree
      U: two of those for 12.30 || bowls=2; ready_at=12:30
    - |
      U: is the soup vegan ||  || ask
      A: It is.
      U: then that and a fruit salad on the side || sides=soup+fruit_cup
      A: And in the bowl?
      U: tofu, edamame. swap the fruit for a biscuit || toppings=tofu+edamame; sides=soup+cookie
    - |
      U: 3 bowls 5 forks || bowls=3; forks=5
      U: chicken bacon avocado || toppings=chicken+bacon+avocado
      U: take both meats out and put chickpeas || toppings=avocado+chickpeas
    - |
      A: Sides are soup, a roll or crisps today.
      U: all but the crisps || sides=soup+bread_roll
      A: Toppings?
      U: surprise me || toppings=dontcare
      U: and forget the sides, I'm not that hungry || sides=
    - |
      U: I'd like beetroot and walnuts in mine || toppings=beetroot+walnuts
      A: Goat's cheese goes well with that. Add it?
      U: No thanks, but some apple would be nice || toppings=beetroot+walnuts+apple || refuse
      U: Put it through for one o'clock || ready_at=13:00 || book
    - |
      U: four salads with a fork each || bowls=4; forks=4
      U: croutons, parmesan, anchovies || toppings=croutons+parmesan+anchovies
      A: Four with croutons, parmesan and anchovies?
      U: without the fish, sorry || toppings=croutons+parmesan || refuse
    - |
      U: need to change the order i placed, it should have cucumber and radish || toppings=cucumber+radish || change
      A: Done. Is there a cookie with it?
      U: yes and broth too || sides=cookie+soup || agree
      U: keep the radish whatever you do
    - |
      U: yesterday's had peppers and I hated it, today just ham and peas || toppings=ham+peas
      U: plus mint || toppings=ham+peas+mint
      A: When will you collect?
      U: noon, and crisps please, not a roll || ready_at=12:00; sides=crisps
- name: allotment_seedling_order
  description: Order vegetable seedlings and growing supplies from a nursery.
  openers: ["I want some seedlings", "ordering plants for my plot", "do you have veg starts ready"]
  slots:
    crops: {type: text, multiple: true, description: Seedlings wanted, called: [seedlings, plants], ask: ["What are you growing?", "Which seedlings?"], say: ["I'm growing {}", "I want to plant {}", "seedlings of {} please"], add: ["for {}"], values: [leeks, runner beans, kale, cherry tomatoes, purple sprouting broccoli, zucchini, chard, butternut squash]}
    supplies: {type: enum, multiple: true, description: Sundries added to the order, called: [supplies, sundries], ask: ["Any supplies?", "Need any sundries?"], say: ["I also need {}", "I've run out of {}", "load up {} too"], add: ["plus {}"], values: {compost: [potting soil], canes: [bamboo poles, stakes], netting: [mesh], fertiliser: [plant food, feed], twine: [string]}, implied: {netting: ["I need to keep the pigeons off"], canes: ["they'll need something to climb"]}}
    collectOn: {type: date, looks: ahead, description: Collection day, called: [collection day], ask: ["When will you collect?", "Which day are you coming?"], say: ["I'll collect {}", "I can fetch them {}", "pickup is {}"], add: ["to collect {}"]}
    plantOn: {type: date, looks: ahead, after: collectOn, description: Day they go in the ground, called: [planting day], ask: ["When are you planting?", "When do they go in?"], say: ["I'm planting {}", "they go in the ground {}", "I'll dig them in {}"], add: ["to plant {}"]}
    organic: {type: boolean, description: Organic stock only, called: [organic], ask: ["Organic only?", "Must they be organic?"], implied: {"yes": ["organic only", "nothing that's been sprayed", "certified organic please"], "no": ["needn't be organic", "conventional is fine", "skip the organic range"]}}
  dialogues:
    - |
      U: leeks, kale and runner beans please || crops=leeks+kale+runner beans
      A: Any supplies?
      U: bamboo poles and string || supplies=canes+twine
      U: hm no room for the beans, so no poles either || crops=leeks+kale; supplies=twine
    - |
      A: What are you growing?
      U: cabbages, and I need to keep the pigeons off them || crops=cabbages; supplies=netting
      A: Compost too?
      U: I make my own ||  || refuse
      U: collect friday, plant the day after || collectOn=2027-03-12; plantOn=2027-03-13
    - |
      U: organic lettuce and spinach || organic=yes; crops=lettuce+spinach
      U: chard rather than spinach || crops=lettuce+chard
      U: and plant food || supplies=fertiliser
    - |
      U: is it too early for cucumbers ||  || ask
      A: A bit. Peas, onions and parsley are ready.
      U: first and last then || crops=peas+parsley
      U: oh go on the onions as well || crops=peas+parsley+onions
    - |
      U: I've got mesh already but need potting soil and feed || supplies=compost+fertiliser
      A: And plants?
      U: Zucchini. Conventional is fine. || crops=Zucchini; organic=no
      U: Make it stakes in place of the feed || supplies=compost+canes
    - |
      U: basil thyme and celery || crops=basil+thyme+celery
      A: When will you collect?
      U: tomorrow but drop the herbs || collectOn=2027-03-11; crops=celery
      U: order it || || book
    - |
      A: I have you down for garlic and shallots.
      U: right, and add fennel || crops=garlic+shallots+fennel || agree
      A: When do they go in?
      U: the 20th || plantOn=2027-03-20
      U: my neighbour grew a 40 pound pumpkin you know ||  || off_topic
    - |
      U: twine, netting, compost || supplies=twine+netting+compost
      U: wait found all that in the shed || supplies=
      U: just strawberries, pickup monday || crops=strawberries; collectOn=2027-03-15
    - |
      U: want chillies and aubergines, not peppers || crops=chillies+aubergines
      A: Organic only?
      U: don't mind || organic=dontcare
      U: start the plants again, only okra and melons || crops=okra+melons
- name: interpreter_agency_profile
  description: Register as a freelance interpreter with an agency.
  openers: ["I'd like to join your interpreter panel", "signing up as a freelancer", "can I register to interpret"]
  slots:
    languages: {type: text, multiple: true, description: Working languages, called: [languages], ask: ["Which languages?", "What do you interpret from?"], say: ["I speak {}", "I'm fluent in {}", "I work from {}"], add: ["for {}"], values: [Polish, Urdu, Brazilian Portuguese, Cantonese, Somali, British Sign Language, Farsi, Haitian Creole]}
    settings: {type: enum, multiple: true, description: Kinds of job accepted, called: [settings, kinds of job], ask: ["Which settings?", "What sort of jobs will you take?"], say: ["I take {} jobs", "I'm trained for {} work", "send me {} assignments"], add: ["for {} work"], values: {MEDICAL: [hospital, clinic], LEGAL: [court, tribunal], BUSINESS: [corporate], CONFERENCE: [booth], REMOTE: [phone, video]}, implied: {MEDICAL: ["I'm good with doctors and patients"], REMOTE: ["I can work from home"]}}
    day_rate: {type: number, range: [100, 600], money: true, description: Weekday daily fee, called: [weekday rate], ask: ["Your weekday rate?", "What do you charge on weekdays?"], say: ["weekdays I charge {}", "my normal rate is {}", "a working day costs {}"], add: ["at {} a weekday"]}
    weekend_rate: {type: number, range: [150, 900], money: true, description: Weekend daily fee, called: [weekend rate], ask: ["And at weekends?", "Your weekend rate?"], say: ["weekends are {}", "I want {} for a weekend day", "my weekend rate is {}"], add: ["{} at weekends"]}
    email: {type: email, description: Where offers are sent, called: [email], ask: ["Your email?", "Where do we send offers?"], say: ["email me at {}", "offers to {}", "my address is {}"], add: []}
  dialogues:
    - |
      U: I work from Polish and Czech, and understand a bit of Slovak but don't list that || languages=Polish+Czech
      A: Which settings?
      U: Hospitals and courts || settings=MEDICAL+LEGAL
      U: Actually my court certificate has lapsed || settings=MEDICAL
    - |
      A: We have medical, legal, business, conference and remote work.
      U: everything except the first two || settings=BUSINESS+CONFERENCE+REMOTE
      A: Rates?
      U: 300, 450 weekends || day_rate=300; weekend_rate=450
      U: japanese btw || languages=japanese
    - |
      U: urdu punjabi hindi || languages=urdu+punjabi+hindi
      U: remove the middle one || languages=urdu+hindi
      U: phone jobs only || settings=REMOTE
    - |
      U: I speak Farsi || languages=Farsi
      A: Dari as well?
      U: Yes, and Pashto || languages=Farsi+Dari+Pashto || agree
      U: nadia dot k at example dot com || email=nadia.k@example.com
    - |
      U: much demand for Dutch? ||  || ask
      A: Some, mostly corporate.
      U: ok put that and German, and corporate suits me || languages=Dutch+German; settings=BUSINESS
      U: booth work too || settings=BUSINESS+CONFERENCE
    - |
      U: my normal rate is 220 || day_rate=220
      A: And at weekends?
      U: same || weekend_rate=220
      U: somali and arabic, tribunals yes, clinics no || languages=somali+arabic; settings=LEGAL
    - |
      U: Spanish and Italian, for video and hospital jobs || languages=Spanish+Italian; settings=REMOTE+MEDICAL
      A: Spanish and Italian, remote and medical?
      U: Sorry I meant Catalan, not Italian || languages=Spanish+Catalan || refuse
      U: Now sign me up ||  || book
    - |
      U: legal and business || settings=LEGAL+BUSINESS
      U: trade the business for working from home || settings=LEGAL+REMOTE
      U: Tamil. ravi@example.org || languages=Tamil; email=ravi@example.org
    - |
      A: Which languages?
      U: mandarin cantonese and french || languages=mandarin+cantonese+french
      A: Each needs a test.
      U: then only the chinese ones || languages=mandarin+cantonese
      U: and 380 on a saturday or sunday || weekend_rate=380
- name: aquarium_stocking
  description: Reserve fish and equipment for a home aquarium.
  openers: ["I'm stocking a new tank", "can you hold some fish for me", "setting up an aquarium"]
  slots:
    livestock: {type: text, multiple: true, description: Species to reserve, called: [fish, livestock], ask: ["Which fish?", "What species shall I hold?"], say: ["reserve some {}", "I'd like to keep {}", "bag up {}"], add: ["with {}"], values: [guppies, neon tetras, cherry shrimp, mollies, zebra danios, nerite snails, angelfish, panda corydoras]}
    kit: {type: enum, multiple: true, description: Equipment to buy, called: [equipment, kit], ask: ["Any equipment?", "What kit do you need?"], say: ["I need to buy {}", "the tank still lacks {}", "for kit I want {}"], add: ["plus {}"], values: {heater: [a warmer], filter: [a canister], light: [a lamp, LEDs], air_pump: [a bubbler], gravel: [substrate, stones]}, implied: {heater: ["I need to keep the water warm"], light: ["it needs brightening up"]}}
    litres: {type: integer, range: [20, 400], description: Tank volume, called: [volume], ask: ["How many litres?", "What does the tank hold?"], say: ["it holds {} litres", "the volume is {}", "it's a {} litre tank"], add: ["of {} litres"]}
    length_cm: {type: integer, range: [30, 180], description: Tank length, called: [length], ask: ["How long is it?", "Length in cm?"], say: ["it's {} cm long", "it measures {} across", "the length is {}"], add: ["{} cm wide"]}
    cycled: {type: boolean, description: Whether the tank has matured, called: [cycling], ask: ["Is it cycled?", "Has the tank matured?"], implied: {"yes": ["it's fully cycled", "it's been running for months", "the tank is mature"], "no": ["not cycled yet", "I only just filled it", "it's still dry"]}}
  dialogues:
    - |
      U: guppies, cherry shrimp and nerite snails for a 60 litre || livestock=guppies+cherry shrimp+nerite snails; litres=60
      A: Is it cycled?
      U: been running for months || cycled=yes
      U: my wife says no snails || livestock=guppies+cherry shrimp
    - |
      A: What kit do you need?
      U: a lamp and a bubbler || kit=light+air_pump
      A: A heater?
      U: suppose so || kit=light+air_pump+heater || agree
      U: the bubbly thing will be noisy, leave it || kit=light+heater
    - |
      U: angelfish and neon tetras || livestock=angelfish+neon tetras
      A: The angels may eat the tetras.
      U: yikes, mollies instead of the neons || livestock=angelfish+mollies
      U: 200 litres, a metre long || litres=200; length_cm=100
    - |
      U: need stones and a canister, got lights || kit=gravel+filter
      U: its still dry || cycled=no
      U: platies for later || livestock=platies
    - |
      U: Do loaches need sand? ||  || ask
      A: Ideally.
      U: Not those, then. Rasboras and gouramis. || livestock=Rasboras+gouramis
      U: And barbs. Please reserve them. || livestock=Rasboras+gouramis+barbs || book
    - |
      A: In today we have danios, swordtails and plecos.
      U: the last two || livestock=swordtails+plecos
      A: How long is the tank?
      U: 80 no 90 || length_cm=90
      U: need to keep the water warm too || kit=heater
    - |
      U: heater filter gravel || kit=heater+filter+gravel
      U: of those just the filter || kit=filter
      U: any fish so long as its hardy || livestock=dontcare
    - |
      U: I used to keep goldfish but now I want killifish and otos || livestock=killifish+otos
      A: Some shrimp with them?
      U: no, and scratch the killies too || livestock=otos || refuse
      U: LEDs please || kit=light
    - |
      U: hold a betta and some corys || livestock=betta+corys
      U: and substrate || kit=gravel
      U: on second thought no fish yet, only just filled it || livestock=; cycled=no
- name: news_digest_setup
  description: Set up a personal news digest.
  openers: ["set up my news digest", "I want a daily briefing", "can you send me headlines"]
  slots:
    follow: {type: text, multiple: true, description: Topics to include, called: [topics, follow list], ask: ["What do you want to follow?", "Which topics interest you?"], say: ["I want stories on {}", "follow {}", "keep me posted about {}"], add: ["about {}"], values: [cricket, interest rates, space, local politics, film, electric cars, archaeology, climate science]}
    muted: {type: text, multiple: true, description: Topics to hide, called: [muted topics, block list], ask: ["Anything to mute?", "What should I hide?"], say: ["mute {}", "never show me {}", "block anything on {}"], add: ["with {} muted"], values: [royals, celebrity gossip, crypto, football, true crime, elections, reality TV, horoscopes]}
    morningAt: {type: time, hours: [5, 10], description: Morning edition time, called: [morning edition], ask: ["When in the morning?", "Time for the first edition?"], say: ["send the morning one at {}", "first edition at {}", "I have breakfast and read at {}"], add: ["starting at {}"]}
    eveningAt: {type: time, hours: [17, 22], description: Evening edition time, called: [evening edition], ask: ["When in the evening?", "Time for the late edition?"], say: ["the evening one at {}", "late edition at {}", "wrap up the day at {}"], add: ["with a recap at {}"]}
    audio: {type: boolean, description: Include a spoken version, called: [audio], ask: ["Want audio too?", "Shall I read it aloud?"], implied: {"yes": ["read it to me", "I'd like to listen", "with audio"], "no": ["text only", "no audio", "I'll read it myself"]}}
  dialogues:
    - |
      U: follow cricket and space, mute royals || follow=cricket+space; muted=royals
      U: move cricket to the muted ones, we keep losing || follow=space; muted=royals+cricket
      U: 7 in the morning || morningAt=07:00
    - |
      A: What should I hide?
      U: crypto, elections and gossip || muted=crypto+elections+gossip
      A: Muted.
      U: I suppose I ought to see the voting stuff || muted=crypto+gossip
      U: and I'd like to listen || audio=yes
    - |
      U: Stories on tennis, golf and opera please || follow=tennis+golf+opera
      A: Shall I add ballet?
      U: No. In fact take the sports off. || follow=opera || refuse
      U: Editions at 6.30 and 9 || morningAt=06:30; eveningAt=21:00
    - |
      A: Popular topics are health, travel and markets.
      U: all three || follow=health+travel+markets
      U: housing instead of markets || follow=health+travel+housing
      U: text only || audio=no
    - |
      U: block baseball || muted=baseball
      U: hockey as well || muted=baseball+hockey
      U: unblock everything || muted=
    - |
      U: does muting weather hide storm alerts ||  || ask
      A: No, those always come.
      U: good mute it, and follow farming || muted=weather; follow=farming
      U: also trains || follow=farming+trains
    - |
      U: I want books and chess but never show me horoscopes || follow=books+chess; muted=horoscopes
      A: Following books and cheese?
      U: chess! ||  || refuse
      U: though now you say it, add cheese || follow=books+chess+cheese
    - |
      U: mute tech and fashion || muted=tech+fashion
      U: oops wrong way round I want to follow those || muted=; follow=tech+fashion
      A: Evening edition at six?
      U: an hour later || eveningAt=19:00 || refuse
    - |
      A: Which topics?
      U: anything really || follow=dontcare
      A: Anything to mute?
      U: war and true crime, they keep me up || muted=war+true crime
      U: that's it, switch it on ||  || book
- name: house_sitter_handover
  description: Leave instructions for a house sitter.
  openers: ["I need to brief my house sitter", "setting up the handover notes", "instructions for while we're away"]
  slots:
    chores: {type: enum, multiple: true, description: Jobs for the sitter, called: [chores, jobs], ask: ["What needs doing?", "Which chores?"], say: ["they should handle {}", "the jobs are {}", "please see to {}"], add: ["covering {}"], values: {water_plants: [the watering, the plants], bins: [the trash, the rubbish], mail: [the post, the letters], mow_lawn: [the grass, the mowing], feed_hens: [the chickens]}, implied: {water_plants: ["don't let the ferns dry out"], mow_lawn: ["the grass will need a cut"]}}
    off_limits: {type: text, multiple: true, description: Rooms the sitter must not use, called: [off-limits rooms, private rooms], ask: ["Any rooms off limits?", "Where should they stay out of?"], say: ["keep out of the {}", "no going in the {}", "we're locking the {}"], add: ["with the {} off limits"], values: [study, master bedroom, loft, wine cellar, garage, sewing room, basement, upstairs bathroom]}
    sitter: {type: text, pool: first_name, description: Who is staying, called: [sitter], ask: ["Who's staying?", "Sitter's name?"], say: ["{} is sitting", "{} will stay over", "the sitter is {}"], add: ["for {}"]}
    keyholder: {type: text, pool: first_name, description: Neighbour with the spare key, called: [keyholder], ask: ["Who has the spare key?", "Who's the keyholder?"], say: ["{} has the spare", "if locked out ask {}", "{} next door holds a key"], add: []}
    back_on: {type: date, looks: ahead, description: Day the owners come home, called: [day we're back], ask: ["When are you back?", "Which day do you get home?"], say: ["we're back {}", "we get home {}", "we land {}"], add: ["until {}"]}
  dialogues:
    - |
      U: Mina is sitting, she needs to do the trash and the chickens || sitter=Mina; chores=bins+feed_hens
      A: Any rooms off limits?
      U: study and loft || off_limits=study+loft
      U: oh the birds are going to my sister's || chores=bins
    - |
      A: What needs doing?
      U: post, watering, not the grass || chores=mail+water_plants
      A: Bins?
      U: ah yes those too || chores=mail+water_plants+bins || agree
      U: home on the 22nd || back_on=2027-03-22
    - |
      U: keep out of the garage and basement || off_limits=garage+basement
      A: Where's the mower kept?
      U: good point, he can go in the garage, and yes he should mow || off_limits=basement; chores=mow_lawn
      U: Carl has the spare || keyholder=Carl
    - |
      U: sitter Joe, key with Bev || sitter=Joe; keyholder=Bev
      U: letters and rubbish || chores=mail+bins
      U: plants instead of letters || chores=water_plants+bins
    - |
      A: The usual jobs are plants, bins, mail and lawn.
      U: All of that bar the last || chores=water_plants+bins+mail
      U: The kitchen's fine to use but not the nursery || off_limits=nursery
      U: Nor the darkroom || off_limits=nursery+darkroom
    - |
      U: we're locking the office, the attic and the den || off_limits=office+attic+den
      A: Noted.
      U: the telly's in the last one so unlock that || off_limits=office+attic
      U: back sunday || back_on=2027-03-14
    - |
      U: can i ask a sitter to clean windows ||  || ask
      A: Only light chores.
      U: ok just dont let the ferns dry out || chores=water_plants
      U: and collect whatever the postman leaves || chores=water_plants+mail
    - |
      U: wine cellar is off limits || off_limits=wine cellar
      A: Who's staying?
      U: Only my brother Theo, so really he can go anywhere || sitter=Theo; off_limits=
      U: hens need feeding || chores=feed_hens
    - |
      U: need to update the notes I sent, jobs are now mowing and bins || chores=mow_lawn+bins || change
      U: shed and studio are private || off_limits=shed+studio
      U: not studio, workshop. and no mowing after all || off_limits=shed+workshop; chores=bins
- name: trade_show_stand
  description: Reserve an exhibitor stand at a trade show.
  openers: ["we'd like to exhibit", "after a stand at the expo", "can I reserve a booth"]
  slots:
    fittings: {type: enum, multiple: true, description: Hired stand fittings, called: [fittings], ask: ["Which fittings?", "What do you need on the stand?"], say: ["fit it with {}", "we'll hire {}", "the stand needs {}"], add: ["with {}"], values: {power: [electricity, sockets], screen: [a TV, a monitor], counter: [a desk], stools: [seats], spotlights: [lighting, lamps], carpet: [flooring]}, implied: {power: ["we have to plug things in"], stools: ["we'll need somewhere to sit"]}}
    badge_names: {type: text, multiple: true, pool: first_name, description: Staff who need badges, called: [badges, staff], ask: ["Who needs a badge?", "Who's on the stand?"], say: ["badges for {}", "we're sending {}", "it'll be staffed by {}"], add: ["staffed by {}"]}
    exhibitor: {type: text, pool: company, description: Company name, called: [company], ask: ["Which company?", "Name for the sign?"], say: ["we're {}", "the sign should say {}", "the exhibitor is {}"], add: ["for {}"]}
    width_m: {type: integer, range: [2, 12], description: Frontage in metres, called: [width, frontage], ask: ["How wide?", "What frontage?"], say: ["{} metres wide", "a frontage of {}", "we want {} across"], add: ["{} m wide"]}
    depth_m: {type: integer, range: [2, 8], description: Depth in metres, called: [depth], ask: ["How deep?", "What depth?"], say: ["{} metres deep", "a depth of {}", "it should go back {} metres"], add: ["{} m deep"]}
  dialogues:
    - |
      U: booth for Larch Tools, 4 wide 3 deep || exhibitor=Larch Tools; width_m=4; depth_m=3
      A: Who needs a badge?
      U: Ana, Pete and Sunil || badge_names=Ana+Pete+Sunil
      U: Pete's off sick so Kim is covering || badge_names=Ana+Kim+Sunil
    - |
      A: Which fittings?
      U: a TV, a desk and somewhere to sit || fittings=screen+counter+stools
      A: The screen needs power. Add it?
      U: obviously || fittings=screen+counter+stools+power || agree
      U: we'll bring our own furniture actually || fittings=screen+power
    - |
      U: badges for tom and lucy || badge_names=tom+lucy
      U: and me, im raj || badge_names=tom+lucy+raj
      U: lighting yes flooring no || fittings=spotlights
    - |
      U: What does carpet cost? ||  || ask
      A: 90. Spotlights are 40.
      U: Both please || fittings=carpet+spotlights
      U: Boss says drop the dearer one || fittings=spotlights
    - |
      A: Last year you sent Olu, Hana and Greg.
      U: same again minus Greg || badge_names=Olu+Hana
      A: Size?
      U: five metres square || width_m=5; depth_m=5
      U: book it ||  || book
    - |
      U: we're Nimbus Foods and we have to plug things in || exhibitor=Nimbus Foods; fittings=power
      A: Stools?
      U: no but a monitor || fittings=power+screen || refuse
      U: Dee is going, Frank only signs the cheque || badge_names=Dee
    - |
      U: seats and sockets || fittings=stools+power
      U: swap seats for flooring || fittings=carpet+power
      U: 6 across, any depth || width_m=6; depth_m=dontcare
    - |
      U: We're sending Iris and Max || badge_names=Iris+Max
      A: Badges print tomorrow.
      U: Hmm, neither is confirmed, take them off || badge_names=
      U: Wen definitely is though || badge_names=Wen
    - |
      U: amend our stand please, we want lamps and a counter || fittings=spotlights+counter || change
      A: And staff?
      U: Bo, Cara, Eli, Fay || badge_names=Bo+Cara+Eli+Fay
      A: Only two badges are free.
      U: first two then || badge_names=Bo+Cara
- name: bespoke_candle
  description: Order custom scented candles.
  openers: ["I'd like a custom candle", "can you blend a candle for me", "ordering some candles"]
  slots:
    scents: {type: text, multiple: true, description: Fragrance notes, called: [scents, notes], ask: ["Which scents?", "What should it smell of?"], say: ["it should smell of {}", "blend {}", "I love {}"], add: ["scented with {}"], values: [vanilla, sea salt, cedar, black pepper, fig, orange blossom, lavender, smoked birch]}
    extras: {type: enum, multiple: true, description: Finishing extras, called: [extras], ask: ["Any extras?", "How shall we finish it?"], say: ["include {}", "finish it with {}", "it should come with {}"], add: ["with {}"], values: {gift_box: [a presentation box], lid: [a cover, a top], ribbon: [a bow], matches: [a matchbook], card: [a note, a message]}, implied: {lid: ["I want to keep the dust out"], matches: ["she'll need something to light it"]}}
    buyer: {type: text, pool: person, description: Who is paying, called: [my name, buyer], ask: ["Your name?", "Who's ordering?"], say: ["I'm {}", "it's from {}", "bill {}"], add: ["from {}"]}
    recipient: {type: text, pool: person, description: Who receives it, called: [recipient], ask: ["Who's it for?", "Recipient's name?"], say: ["it's for {}", "send it to {}", "{} is getting it"], add: ["for {}"]}
    soyWax: {type: boolean, description: Soy instead of beeswax, called: [soy wax], ask: ["Soy wax?", "Shall I use soy?"], implied: {"yes": ["use soy", "it must be vegan", "plant wax please"], "no": ["beeswax please", "no soy", "I prefer the wax from bees"]}}
  dialogues:
    - |
      U: a candle with lemon, lime and cedar || scents=lemon+lime+cedar
      A: Quite sharp, that.
      U: ok no citrus, put fig in || scents=cedar+fig
      U: and a bow and a note || extras=ribbon+card
    - |
      A: Who's it for?
      U: Joan Pryce, she hates lavender but loves rose and amber || recipient=Joan Pryce; scents=rose+amber
      A: Any extras?
      U: something to light it with || extras=matches
      U: box it up nicely too || extras=matches+gift_box
    - |
      U: vanilla coffee, soy || scents=vanilla+coffee; soyWax=yes
      U: cocoa not coffee || scents=vanilla+cocoa
      U: add clove || scents=vanilla+cocoa+clove
    - |
      A: We can add a box, a lid or a ribbon.
      U: the lot || extras=gift_box+lid+ribbon
      A: That's 9 extra.
      U: oof, only the cover then || extras=lid
      U: I'm Sam Okoro || buyer=Sam Okoro
    - |
      U: what goes with pine ||  || ask
      A: Juniper or smoke.
      U: pine with the first of those || scents=pine+Juniper
      U: beeswax please || soyWax=no
    - |
      U: From Al Reyes to Tina Moss, jasmine || buyer=Al Reyes; recipient=Tina Moss; scents=jasmine
      A: A little musk with it?
      U: Lovely, yes || scents=jasmine+musk || agree
      U: A message but no ribbon || extras=card
    - |
      U: card and matchbook || extras=card+matches
      U: cant post matches can you, make that a top || extras=card+lid
      U: you pick the smell || scents=dontcare
    - |
      U: Blend sage, sea salt and peony || scents=sage+sea salt+peony
      A: Sage, sea salt and peony?
      U: Leave out the flower || scents=sage+sea salt || refuse
      U: Perfect, order it ||  || book
    - |
      U: cinnamon in a presentation box || scents=cinnamon; extras=gift_box
      A: Who's it for?
      U: myself, Lena Voss, so no need for wrapping really || recipient=Lena Voss; buyer=Lena Voss; extras=
      U: ginger as well as the cinnamon || scents=cinnamon+ginger
