# Model-written and model-labelled.
- name: dial_a_ride_line
  description: Phone booking for a community minibus.
  openers: ["hello dear is that the little bus", "um i'd like to book the dial a ride", "yes hello i need a lift"]
  slots:
    rider: {type: text, pool: person, description: Passenger name, called: [name], ask: ["Who's travelling?", "Your name please?"], say: ["it's um {}", "the name's {}", "{} is the one going"], add: ["for {}"]}
    going_to: {type: text, description: Destination, called: [destination], ask: ["Where to?", "Where are you going?"], say: ["i'm going to the {}", "take me to the uh {}", "it's to the to the {}"], add: ["to the {}"], values: [library, day centre, garden centre, post office, market square, eye hospital, bowls club, methodist church hall]}
    trip_day: {type: date, looks: ahead, description: Day of trip, called: [day], ask: ["Which day?", "When's it for?"], say: ["it's for er {}", "i'm going {}", "{} if you can"], add: ["on {}"]}
    out_time: {type: time, hours: [8, 14], description: Pick-up from home, called: [pick up time], ask: ["What time from home?", "When shall we fetch you?"], say: ["fetch me at {}", "i'll be ready at um {}", "leaving the house {}"], add: ["at {}"]}
    back_time: {type: time, hours: [12, 18], after: out_time, description: Time of ride home, called: [time home], ask: ["And coming back?", "What time home?"], say: ["coming back at {}", "bring me home at {}", "i'll be done by uh {}"], add: []}
    aids: {type: text, multiple: true, description: Things carried on board, called: [equipment], ask: ["Bringing any equipment?", "Any mobility aids?"], say: ["i'll have my {}", "i'm bringing um {}", "there's my {} to go on"], add: [], values: [walking frame, wheelchair, stick, shopping trolley, oxygen bottle, guide dog, crutches, folding scooter]}
    escort: {type: boolean, description: A companion travels too, called: [companion], ask: ["Is anyone coming with you?", "Bringing a companion?"], implied: {"yes": ["my carer's coming too", "i'll have my daughter with me", "there's a friend coming along"], "no": ["just me on my own", "nobody with me", "i go by myself"]}}
  dialogues:
    - |
      A: dial a ride good morning
      U: oh hello it's it's doris um doris platt i want to go to the library on friday || rider=doris platt; going_to=library; trip_day=2027-03-12 || book
      A: what time
      U: ten ish and back at er half twelve || out_time=10:00; back_time=12:30
      A: anyone with you
      U: no just me and my stick || escort=no; aids=stick
    - |
      U: yes i need to go to the
      U: the eye hospital sorry || going_to=eye hospital
      U: on the on the seventeenth || trip_day=2027-03-17
      U: my son's coming he'll push the wheelchair || escort=yes; aids=wheelchair
    - |
      U: um you're fetching me at nine tomorrow could it be could it be a bit later quarter to ten || trip_day=2027-03-11; out_time=09:45 || change
      A: yes and still home at two
      U: mm yes that's right || back_time=14:00 || agree
      U: isn't it cold for march || || off_topic
    - |
      A: name please
      U: it's for my husband arthur
      U: arthur quill || rider=arthur quill
      A: any equipment
      U: his walking frame and his uh oxygen || aids=walking frame+oxygen
      U: no hang on he says not the frame he'll take crutches || aids=oxygen+crutches
    - |
      U: is it is it still two pound fifty || || ask
      A: three pounds now
      U: oh well all right the market then tuesday no monday monday's market day || going_to=market; trip_day=2027-03-15
      A: eight thirty or eleven
      U: ooh not the early one || out_time=11:00
    - |
      U: hello i shan't need the bus saturday i've a cold || trip_day=2027-03-13 || cancel
      A: is that mrs gill to the bowls club
      U: that's it yes harpreet gill || rider=harpreet gill; going_to=bowls club || agree
      U: do i do i still have to pay || || ask
    - |
      A: when shall we fetch you
      U: uh one o'clock and i'll be about two hours then home || out_time=13:00; back_time=15:00
      A: where to
      U: the um oh what's it called the day centre || going_to=day centre
      A: companion
      U: uh huh my carer || escort=yes
    - |
      A: so that's the post office thursday at ten
      U: no no not the post office the the chemist thursday at ten yes || going_to=chemist; trip_day=2027-03-11; out_time=10:00 || refuse
      A: and home
      U: oh whenever he's passing i don't mind || back_time=dontcare
      U: and i'll have my shopping trolley || aids=shopping trolley
    - |
      U: garden centre please on the twenty
      U: third || going_to=garden centre; trip_day=2027-03-23
      A: i can bring you back at five
      U: oh that's that's too late have you nothing else || || another
      A: ten past three
      U: yes lovely || back_time=15:10 || agree
- name: propane_refill_line
  description: Phone orders for gas cylinders.
  openers: ["yeah hi i need some gas bottles", "uh calling to order propane", "hi we're about out of gas"]
  slots:
    acct: {type: text, pool: company, description: Business ordering, called: [account, business name], ask: ["Which account?", "What's the business?"], say: ["it's for {}", "this is uh {}", "the account's {}"], add: ["for {}"]}
    drop_at: {type: text, pool: address, description: Delivery address, called: [address], ask: ["Delivering where?", "What's the address?"], say: ["bring them to {}", "we're at um {}", "drop them off at {}"], add: ["to {}"]}
    fulls: {type: integer, range: [1, 20], description: Full cylinders wanted, called: [full ones], ask: ["How many full ones?", "How many do you need?"], say: ["i need {} full", "send uh {} bottles", "bring {} new ones"], add: []}
    empties: {type: integer, range: [0, 20], description: Empties to take away, called: [empties], ask: ["How many empties?", "Any to pick up?"], say: ["there's {} empties", "take away {}", "got like {} dead ones"], add: []}
    size: {type: enum, description: Cylinder size, called: [size], ask: ["What size?", "Patio, forklift or tall?"], say: ["the {} ones", "we use the uh {} size", "{} cylinders"], add: [], values: {patio: [barbecue, small], forklift: [lift truck], tall: [big, hundred pound]}, implied: {patio: ["they're for the grill"], forklift: ["it's for the hyster in the warehouse"], tall: ["the ones up to my shoulder"]}}
    deliver: {type: date, looks: ahead, description: Delivery day, called: [day], ask: ["What day?", "When do you need them?"], say: ["we need them {}", "get them here {}", "um {} would be good"], add: ["for {}"]}
    ph: {type: phone, description: Number for the driver, called: [number], ask: ["Number for the driver?", "Callback number?"], say: ["call {}", "my cell's {}", "it's uh {}"], add: []}
  dialogues:
    - |
      U: yeah this is ray over at delta freight we need uh six for the forklifts || acct=delta freight; fulls=6; size=forklift || book
      A: empties
      U: same same number || empties=6
      A: callback
      U: three one two five five five
      U: oh one eight four || ph=3125550184
    - |
      A: how many do you need
      U: fif fifteen || fulls=15
      A: fifty
      U: no no fifteen one five || || refuse
      A: what size
      U: the little green ones for the terrace heaters || size=patio
    - |
      U: two big ones to uh || fulls=2; size=tall
      U: forty one ridge road || drop_at=forty one ridge road
      U: uh friday and there's nothing to pick up || deliver=2027-03-12; empties=0
      U: you know what make it three || fulls=3
    - |
      U: hi i put an order in for monday can i can i get it tomorrow instead || deliver=2027-03-11 || change
      A: which account
      U: um the blue door cafe || acct=blue door cafe
      A: four full and four empty
      U: four full yeah but only three empty one's still going || fulls=4; empties=3
    - |
      U: what are you charging for the uh the hundred pounders || || ask
      A: ninety two each
      U: whew okay gimme one || fulls=1; size=tall || book
      A: what day
      U: doesn't matter long as it comes || deliver=dontcare
    - |
      A: address
      U: it's unit nine no sorry we moved unit two kiln lane || drop_at=unit two kiln lane
      A: empties
      U: hold on dave how many out back || || off_topic
      U: he says three by the door and two in the shed || empties=5
    - |
      U: uh yeah scratch that order for hartley farms || acct=hartley farms || cancel
      A: the one for the sixteenth
      U: yep yep || deliver=2027-03-16 || agree
      A: want another date
      U: nah we'll we'll call you || || refuse
    - |
      A: i have two oh six five five five oh one three one
      U: no it ends three seven || ph=2065550137 || refuse
      A: thanks and the order
      U: half a dozen of the um barbecue size || fulls=6; size=patio
      U: for for saturday || deliver=2027-03-13
    - |
      U: need a dozen lift truck bottles || fulls=12; size=forklift
      A: next truck is the eighteenth
      U: oh man we'll be out by then anything else || || another
      A: i can do eight today
      U: yeah do that || fulls=8; deliver=2027-03-10 || agree, book
- name: chip_shop_line
  description: Ring ahead to a fish and chip shop.
  openers: ["hiya can i put an order in", "is that the chippy", "yeah um i want to order some food"]
  slots:
    order_items: {type: text, multiple: true, description: Food ordered, called: [order], ask: ["What can I get you?", "What are you having?"], say: ["can i have {}", "um {} please", "we'll have er {}"], add: ["for {}"], values: [cod, haddock, battered sausage, mushy peas, scampi, steak and kidney pie, curry sauce, fishcake]}
    chips: {type: integer, range: [0, 8], description: Portions of chips, called: [chips], ask: ["How many chips?", "Portions of chips?"], say: ["{} lots of chips", "chips {} times", "uh {} portions of chips"], add: []}
    cans: {type: integer, range: [0, 8], description: Cans of drink, called: [cans, drinks], ask: ["Any cans?", "How many drinks?"], say: ["{} cans", "and um {} cans of pop", "{} drinks"], add: []}
    salt_vinegar: {type: boolean, description: Salt and vinegar on, called: [salt and vinegar], ask: ["Salt and vinegar?", "Want salt and vinegar on?"], implied: {"yes": ["loads of salt and vinegar", "drown them in vinegar", "yeah season them"], "no": ["leave them plain", "we'll do our own at home", "nothing on them"]}}
    ready_at: {type: time, hours: [12, 21], description: Collection time, called: [time], ask: ["What time?", "When are you coming?"], say: ["i'll be down at {}", "for about er {}", "have it ready {}"], add: ["for {}"]}
    name: {type: text, pool: first_name, description: Name on the order, called: [name], ask: ["What name?", "Who's it for?"], say: ["it's {}", "put it under um {}", "name's {}"], add: []}
    tel: {type: phone, description: Contact number, called: [number], ask: ["Phone number?", "Got a number?"], say: ["my number's {}", "i'm on er {}", "ring {}"], add: []}
  dialogues:
    - |
      U: hiya can i have um cod and a a fishcake and two chips || order_items=cod+fishcake; chips=2 || book
      A: salt and vinegar
      U: go on yeah || salt_vinegar=yes
      A: name and time
      U: shaz about quarter past six || name=shaz; ready_at=18:15
    - |
      U: yeah scampi and a steak and || order_items=scampi
      U: steak and kidney pie || order_items=scampi+steak and kidney pie
      U: what do you want liam || || off_topic
      U: sorry and a jumbo sausage and and three cans || order_items=scampi+steak and kidney pie+jumbo sausage; cans=3
    - |
      U: i just rang it's mick can you swap the cod for haddock || name=mick; order_items=haddock || change
      A: sure still half five
      U: er make it six || ready_at=18:00 || another
      U: and leave them plain the wife's off salt || salt_vinegar=no
    - |
      U: have you have you got any plaice in || || ask
      A: no only hake or cod
      U: uh the first one then and mushy peas || order_items=hake+mushy peas
      A: chips
      U: no no chips i'm being good || chips=0
    - |
      A: how many chips
      U: there's five of us so um three'll do || chips=3
      A: drinks
      U: two cokes and a and a fanta || cans=3
      A: number
      U: oh one six three two
      U: nine six oh double four one || tel=01632960441
    - |
      A: so haddock curry sauce and a pickled egg for twelve thirty
      U: yeah no lose the egg time's right || order_items=haddock+curry sauce; ready_at=12:30
      A: name
      U: jon without an h || name=jon
      U: that's it stick it on || || book
    - |
      U: sorry love can you cancel the one for bernie || name=bernie || cancel
      A: the seven o'clock
      U: aye || ready_at=19:00 || agree
      U: he's only gone and cooked hasn't he || || off_topic
    - |
      U: um four chips no five five chips || chips=5
      U: gravy || order_items=gravy
      U: plenty of vinegar and salt and i'll come whenever it's ready || salt_vinegar=yes; ready_at=dontcare
    - |
      U: battered sausage for for eight || order_items=battered sausage; ready_at=20:00
      A: want the deal with one chips and a can
      U: how how much is that || || ask
      A: six fifty
      U: yeah all right || chips=1; cans=1 || agree
- name: answering_service_message
  description: Leave a message with an office answering service.
  openers: ["oh um can i leave a message", "hi is anybody there i wanted to leave word", "uh could you take a message"]
  slots:
    caller: {type: text, pool: person, description: Who is calling, called: [my name], ask: ["Who's calling?", "May I take your name?"], say: ["this is {}", "tell them {} rang", "it's uh {} calling"], add: ["from {}"]}
    for_whom: {type: text, pool: person, description: Who the message is for, called: [recipient], ask: ["Who's it for?", "Who were you after?"], say: ["it's for {}", "i was after um {}", "pass it on to {}"], add: ["for {}"]}
    firm: {type: text, pool: company, description: Caller's company, called: [company], ask: ["Which company?", "Calling from where?"], say: ["i'm with {}", "calling from er {}", "i work at {}"], add: []}
    regarding: {type: text, multiple: true, description: Subjects of the call, called: [subject], ask: ["What's it regarding?", "What's it about?"], say: ["it's about the {}", "just um chasing the {}", "regarding the the {}"], add: ["about the {}"], values: [invoice, lease, site drawings, contract renewal, missing signature, quote, planning appeal, year end accounts]}
    ring_back: {type: phone, description: Number to call back, called: [number], ask: ["Best number?", "Where can they reach you?"], say: ["i'm on {}", "call me back on {}", "the number is um {}"], add: []}
    mail: {type: email, description: Caller's email, called: [email], ask: ["An email address?", "And your email?"], say: ["or email {}", "my email's {}", "it's uh {}"], add: []}
    best_time: {type: time, hours: [8, 18], description: When to call back, called: [time], ask: ["When's best to call?", "What time suits?"], say: ["try me at {}", "i'm free around {}", "best is er {}"], add: []}
    urgent: {type: boolean, description: Mark as urgent, called: [urgent], ask: ["Is it urgent?", "Shall I flag it?"], implied: {"yes": ["it really can't wait", "it's kind of an emergency", "flag it please"], "no": ["there's no rush", "whenever she gets a minute", "it can wait"]}}
  dialogues:
    - |
      U: hi it's um nadia frost for for peter lang it's about the lease || caller=nadia frost; for_whom=peter lang; regarding=lease
      A: best number
      U: oh two oh seven nine four six
      U: oh three double two || ring_back=02079460322
      U: and it it really can't wait || urgent=yes
    - |
      A: who's calling
      U: greg
      U: sorry greg santos from uh northway timber || caller=greg santos; firm=northway timber
      A: regarding
      U: the invoice and um well the credit note as well || regarding=invoice+credit note
    - |
      U: is is joanne in today || || ask
      A: joanne webb or joanne li
      U: oh the the second one || for_whom=joanne li
      A: she's out until three
      U: okay have her try me at half three no rush || best_time=15:30; urgent=no
    - |
      A: and your email
      U: it's k dot m o s s at
      U: example dot com || mail=k.moss@example.com
      A: k dot moss at example dot com
      U: sorry dot org i always do that || mail=k.moss@example.org || refuse
    - |
      U: message for alan reid || for_whom=alan reid
      U: quote and the uh the site drawings || regarding=quote+site drawings
      U: oh wait the drawings just came in so so just the quote || regarding=quote
      U: five five five oh one six two || ring_back=5550162
    - |
      U: yeah i left a message earlier i said two o'clock can you make that four || best_time=16:00 || change
      A: your name
      U: tina marsh m a r s h || caller=tina marsh
      A: still urgent
      U: mm not not any more no || urgent=no
    - |
      A: so that's omar aziz calling for beth cole
      U: no i'm beth cole he's who i want || caller=beth cole; for_whom=omar aziz || refuse
      A: company
      U: um apex dental well no leave that off it's personal
      A: when's best
      U: oh any any time || best_time=dontcare
    - |
      U: hello sorry can you hear me i'm on the train || || off_topic
      A: yes go ahead
      U: right it's lowell and sons chasing the um the contract renewal || firm=lowell and sons; regarding=contract renewal
      A: is the number ending nine one nine okay
      U: no use oh seven seven double oh nine hundred eight oh five || ring_back=07700900805 || refuse
    - |
      U: uh you can bin that message for carol dunne i got hold of her || for_whom=carol dunne || cancel
      A: the one about the planning appeal
      U: yeah that that one || regarding=planning appeal || agree
      U: what time do you lot close || || ask
- name: mail_hold_line
  description: Phone line to hold post while away.
  openers: ["hi i want to stop my mail for a bit", "um we're going away can you keep our post", "yeah mail hold please"]
  slots:
    resident: {type: text, pool: person, description: Householder, called: [name], ask: ["Your name?", "Whose mail is it?"], say: ["it's under {}", "my name is uh {}", "mail for {}"], add: []}
    street: {type: text, pool: address, description: Home address, called: [address], ask: ["What address?", "Where do you live?"], say: ["we live at {}", "it's um {}", "the house is {}"], add: ["at {}"]}
    holdFrom: {type: date, looks: ahead, description: First day held, called: [start date], ask: ["Starting when?", "From what day?"], say: ["stop it from {}", "we leave uh {}", "starting {}"], add: ["from {}"]}
    holdUntil: {type: date, looks: ahead, after: holdFrom, description: Day the hold ends, called: [end date], ask: ["Until when?", "When are you back?"], say: ["we're back {}", "keep it till um {}", "ending {}"], add: ["until {}"]}
    afterwards: {type: enum, description: What happens to held mail, called: [afterwards], ask: ["Delivered or picked up after?", "How do you want it back?"], say: ["i'd like {} after", "um {} at the end", "put down {}"], add: [], values: {DELIVER: [delivery, drop off], PICK_UP: [pick up, collection]}, implied: {DELIVER: ["just have the carrier bring it all"], PICK_UP: ["i'll come by the counter for it"]}}
    whole_house: {type: boolean, description: Hold for everyone at the address, called: [everyone], ask: ["For everyone at the address?", "The whole household?"], implied: {"yes": ["we're all going", "hold everybody's", "the house will be empty"], "no": ["only mine", "my roommate's staying", "keep bringing my son's"]}}
    daytime_phone: {type: phone, description: Contact number, called: [phone], ask: ["Phone number?", "A number while you're away?"], say: ["you can get me on {}", "it's er {}", "my cell is {}"], add: []}
  dialogues:
    - |
      U: hi um we're all off to florida from the fifteenth till the the twenty ninth || holdFrom=2027-03-15; holdUntil=2027-03-29; whole_house=yes
      A: address
      U: eighty eight
      U: sorry eighty eight maple terrace || street=eighty eight maple terrace
      A: and afterwards
      U: oh just stick it all in the box || afterwards=DELIVER
    - |
      A: starting when
      U: uh saturday || holdFrom=2027-03-13
      A: until
      U: a week so the the saturday after || holdUntil=2027-03-20
      A: everyone at the address
      U: no my lodger's still there || whole_house=no
    - |
      U: yeah i have a hold on and we're we're staying longer can it go to april fifth || holdUntil=2027-04-05 || change
      A: name
      U: lucille barnes || resident=lucille barnes
      U: and i'll swing by and get it myself || afterwards=PICK_UP
    - |
      U: hold mail for tom ekdahl || resident=tom ekdahl || book
      U: from tomorrow no from friday || holdFrom=2027-03-12
      U: seven one eight five five five
      U: zero one one zero || daytime_phone=7185550110
    - |
      U: what's the what's the longest you can do is it thirty days || || ask
      A: yes thirty
      U: okay april first to the twentieth then || holdFrom=2027-04-01; holdUntil=2027-04-20
      A: delivered or picked up
      U: eh either's fine || afterwards=dontcare
    - |
      A: i have nine cedar court from the thirteenth
      U: thirtieth three oh the address is right || street=nine cedar court; holdFrom=2027-03-30 || refuse
      A: shall i put it through
      U: um not yet let me let me check with my husband || || refuse
      U: okay he says yes go ahead || || book
    - |
      U: uh the trip's off so i don't need the hold || || cancel
      A: what address
      U: two ten west elm it's under under rosa diaz || street=two ten west elm; resident=rosa diaz
      U: yeah he broke his ankle two days before can you believe it || || off_topic
    - |
      U: i'm going into hospital monday and i live alone so it's everything || holdFrom=2027-03-15; whole_house=yes
      A: until when
      U: say the nineteenth || holdUntil=2027-03-19
      U: well no i don't really know take that off for now || holdUntil=
    - |
      A: the earliest i can start is friday
      U: mm okay that works || holdFrom=2027-03-12 || agree
      A: back when
      U: we land the twenty second so um the day after || holdUntil=2027-03-23
      A: you'd collect at the counter
      U: no no i don't drive bring it || afterwards=DELIVER || refuse
- name: milk_round_line
  description: Phone the dairy to set a doorstep order.
  openers: ["hello is that the dairy", "um it's about the milkman", "i'd like to sort out my milk"]
  slots:
    doorstep: {type: text, pool: address, description: Delivery address, called: [address], ask: ["What's the address?", "Which house?"], say: ["we're at {}", "it's er {}", "leave it at {}"], add: ["at {}"]}
    milk: {type: enum, description: Kind of milk, called: [milk], ask: ["Which milk?", "Whole, semi, skimmed or oat?"], say: ["we have {}", "um {} please", "make it the {}"], add: [], values: {whole: [full fat, full cream], semi_skimmed: [semi, half fat], skimmed: [fat free], oat: [oat drink]}, implied: {whole: ["the creamy one"], oat: ["we've gone vegan"]}}
    weekday_pints: {type: integer, range: [1, 6], description: Pints on weekdays, called: [weekday pints], ask: ["How many on weekdays?", "Pints in the week?"], say: ["{} pints in the week", "weekdays just {}", "er {} on work days"], add: []}
    weekend_pints: {type: integer, range: [0, 8], description: Pints at the weekend, called: [weekend pints], ask: ["And at the weekend?", "How many for the weekend?"], say: ["{} at the weekend", "weekends um {}", "for the weekend leave {}"], add: []}
    extras: {type: text, multiple: true, description: Other goods, called: [extras], ask: ["Anything besides milk?", "Any extras?"], say: ["can he leave {} too", "and um {}", "we'd like {} as well"], add: ["with {}"], values: [eggs, butter, orange juice, double cream, brown loaf, natural yoghurt, cheddar, streaky bacon]}
    starting: {type: date, looks: ahead, description: First delivery, called: [start day], ask: ["Starting when?", "From which day?"], say: ["start {}", "as from uh {}", "first one {}"], add: ["from {}"]}
    glass: {type: boolean, description: Glass bottles, called: [glass bottles], ask: ["In glass?", "Would you like glass bottles?"], implied: {"yes": ["the proper old bottles", "we're trying to cut out plastic", "in glass please"], "no": ["cartons are fine", "plastic's easier", "not glass i'd drop it"]}}
  dialogues:
    - |
      U: hello yes we'd like um two pints in the week and four at weekends || weekday_pints=2; weekend_pints=4
      A: which milk
      U: the the half fat || milk=semi_skimmed
      A: glass
      U: oh yes like my mum had || glass=yes
    - |
      U: it's seven
      U: seven church walk can he add eggs and and butter || doorstep=seven church walk; extras=eggs+butter || change
      A: from friday
      U: yes please || starting=2027-03-12 || agree
      U: oh and orange juice || extras=eggs+butter+orange juice
    - |
      A: how many on weekdays
      U: just the one || weekday_pints=1
      A: weekend
      U: er the same || weekend_pints=1
      A: extras
      U: a brown loaf no white he won't eat brown a white loaf || extras=white loaf
    - |
      U: um my daughter can't have dairy now what what have you got || || ask
      A: we do oat
      U: right switch us to that from monday || milk=oat; starting=2027-03-15 || change
      A: keep the cheddar and bacon
      U: just the bacon || extras=bacon
    - |
      U: full cream three pints weekdays || milk=whole; weekday_pints=3
      U: none at the weekend we're we're at my sister's || weekend_pints=0
      U: cartons the birds peck the foil || glass=no
    - |
      U: i want to stop the milk we're moving || || cancel
      A: address
      U: thirty two um thirty two the crescent || doorstep=thirty two the crescent
      U: twenty six years he's been coming lovely man || || off_topic
    - |
      A: so skimmed two on weekdays five at weekends
      U: skimmed yes but you've got them back to front || milk=skimmed; weekday_pints=5; weekend_pints=2 || refuse
      A: starting when
      U: oh when whenever he can || starting=dontcare
      U: yes set it up || || book
    - |
      U: how much dearer is the glass || || ask
      A: ten pence a pint
      U: hmm no stick with plastic || glass=no
      A: we could start on the twenty second
      U: can't you can't you do sooner || || another
      A: the sixteenth
      U: that's better || starting=2027-03-16 || agree
    - |
      U: could i have natural
      U: natural yoghurt and um double cream || extras=natural yoghurt+double cream
      A: and milk
      U: the one with no fat at all || milk=skimmed
      U: actually forget the extras i'll get them at the shop || extras=
- name: pay_fine_line
  description: Automated line for paying a traffic penalty.
  openers: ["uh i got a ticket i need to pay", "pay a fine", "yeah hi it's about this penalty notice"]
  slots:
    driver: {type: text, pool: person, description: Name on the notice, called: [name], ask: ["Name on the notice?", "Who was it issued to?"], say: ["it's made out to {}", "the name is um {}", "{} was driving"], add: []}
    notice_digits: {type: integer, range: [1000, 99999], description: Last digits of the notice, called: [notice number], ask: ["Last digits of the notice?", "What's the notice number?"], say: ["the notice ends {}", "ticket number uh {}", "it says {} at the top"], add: []}
    offence: {type: enum, description: Kind of penalty, called: [offence], ask: ["What was it for?", "Which kind of notice?"], say: ["it was for {}", "they got me for um {}", "it says {}"], add: ["for {}"], values: {parking: [overstaying], speeding: [excess speed], bus_lane: [the bus lane], toll: [an unpaid toll]}, implied: {parking: ["the meter ran out"], speeding: ["i was doing forty in a thirty"], toll: ["i forgot to pay for the bridge"]}}
    issued: {type: date, looks: back, description: Day of the offence, called: [ticket date], ask: ["When was it issued?", "What day did it happen?"], say: ["i got it {}", "it happened er {}", "it's dated {}"], add: ["from {}"]}
    pay_now: {type: number, range: [10, 200], money: true, description: Amount paid today, called: [today's payment], ask: ["How much today?", "What will you pay now?"], say: ["i'll pay {} now", "take uh {} today", "{} right away"], add: []}
    pay_later: {type: number, range: [10, 200], money: true, description: Amount deferred, called: [the rest], ask: ["How much later?", "What's left for later?"], say: ["{} later on", "and um {} after payday", "defer {}"], add: []}
    rest_on: {type: date, looks: ahead, description: Day the rest is paid, called: [second payment date], ask: ["When will you pay the rest?", "Date for the balance?"], say: ["i'll clear it {}", "the rest on er {}", "take the balance {}"], add: []}
    receipt: {type: boolean, description: Send a receipt, called: [receipt], ask: ["Want a receipt?", "Shall I send a receipt?"], implied: {"yes": ["i'll need proof i paid", "send me something in writing", "receipt please"], "no": ["don't send anything", "no receipt", "i don't want my wife seeing it"]}}
  dialogues:
    - |
      A: last digits of the notice
      U: four four
      U: seven one nine || notice_digits=44719
      A: what was it for
      U: um i was on a double yellow for like two minutes || offence=parking
      U: i'll pay thirty five now || pay_now=35 || book
    - |
      U: yeah the camera flashed me on the first of march doing thirty eight || offence=speeding; issued=2027-03-01
      A: that's one hundred
      U: can i can i do sixty now and forty on the thirty first || pay_now=60; pay_later=40; rest_on=2027-03-31
      A: yes receipt
      U: uh please || receipt=yes
    - |
      U: bus lane || offence=bus_lane
      U: carla no it's in my husband's name dean foley || driver=dean foley
      U: eight two oh six || notice_digits=8206
    - |
      A: the total is eighty
      U: uh half now half later || pay_now=40; pay_later=40
      A: when for the rest
      U: i get paid friday so the the day after || rest_on=2027-03-13
      A: receipt
      U: nah save the paper || receipt=no
    - |
      U: if i if i pay within fourteen days is it less || || ask
      A: yes when was it issued
      U: um yesterday no monday || issued=2027-03-08
      A: then thirty two fifty pay that now
      U: yep go ahead || pay_now=32.50 || agree, book
    - |
      U: hi i set up a payment for the nineteenth i need to push it to the twenty
      U: fifth || rest_on=2027-03-25 || change
      A: name
      U: it's uh yvonne clarke with an e || driver=yvonne clarke
    - |
      A: notice five one three oh for an unpaid toll
      U: toll yes but it's five one three eight || offence=toll; notice_digits=5138 || refuse
      A: pay twenty five now
      U: hang on hang on no i might appeal || || refuse
      U: who who do i write to || || ask
    - |
      U: i went through the tunnel without paying on sunday || offence=toll; issued=2027-03-07
      U: take seventy sorry seventeen pounds || pay_now=17
      U: and work'll want proof so || receipt=yes
    - |
      U: um cancel that second payment of fifty || pay_later=50 || cancel
      A: why is that
      U: i'd rather just pay the fifty today and and have nothing later || pay_now=50; pay_later=
      U: daylight robbery honestly || || off_topic
- name: radio_request_line
  description: Phone a radio station with a song request.
  openers: ["oh my god am i through", "hi um i'd like to make a request", "hello can you play something for me"]
  slots:
    listener: {type: text, pool: first_name, description: Caller's name, called: [my name], ask: ["Who's this?", "What's your name?"], say: ["it's {} here", "say it's from {}", "i'm um {}"], add: ["from {}"]}
    dedicated_to: {type: text, pool: first_name, description: Who it is for, called: [dedication], ask: ["Who's it for?", "Dedicated to anyone?"], say: ["it's for {}", "dedicate it to uh {}", "this one goes out to {}"], add: ["for {}"]}
    town: {type: text, pool: city, description: Where the caller is, called: [town], ask: ["Where are you calling from?", "Which town?"], say: ["i'm in {}", "calling from er {}", "we're listening in {}"], add: []}
    songs: {type: text, multiple: true, description: Songs requested, called: [songs], ask: ["What shall we play?", "Which song?"], say: ["can you play {}", "um {} please", "i'd love to hear {}"], add: [], values: [dancing queen, wonderwall, jolene, mr blue sky, sweet caroline, purple rain, here comes the sun, hey jude]}
    occasion: {type: enum, description: Occasion, called: [occasion], ask: ["What's the occasion?", "Celebrating something?"], say: ["it's for a {}", "um it's a {} thing", "the occasion is a {}"], add: [], values: {birthday: [big birthday], anniversary: [wedding anniversary], retirement: [retirement do], get_well: [get well]}, implied: {birthday: ["she's turning forty"], anniversary: ["we've been married ten years"], retirement: ["he's hanging up his tools for good"], get_well: ["she's just had her operation"]}}
    air_day: {type: date, looks: ahead, description: Day to play it, called: [day], ask: ["Which day?", "When should it go out?"], say: ["play it {}", "it needs to be uh {}", "put it out {}"], add: ["on {}"]}
    air_time: {type: time, hours: [6, 22], description: Time to play it, called: [time], ask: ["About what time?", "When will they be listening?"], say: ["around {}", "he'll be listening at {}", "um {} if you can"], add: ["at {}"]}
    on_air: {type: boolean, description: Caller will speak live, called: [going on air], ask: ["Want to go on air?", "Happy to speak live?"], implied: {"yes": ["i'd love to say it myself", "put me on", "i'll chat to the presenter"], "no": ["i'm far too shy", "just read it out for me", "don't put me on"]}}
  dialogues:
    - |
      U: hiya it's it's gemma in stockport can you play jolene for my mum pauline || listener=gemma; town=stockport; songs=jolene; dedicated_to=pauline
      A: what's the occasion
      U: she's sixty tomorrow so so tomorrow please || occasion=birthday; air_day=2027-03-11
      A: want to go on air
      U: oh god no || on_air=no
    - |
      A: what shall we play
      U: um here comes
      U: here comes the sun that one || songs=here comes the sun
      A: who for
      U: our kev he's laid up after his knee op || dedicated_to=kev; occasion=get_well
    - |
      U: purple rain and uh hey jude || songs=purple rain+hey jude
      U: friday ten to eight in the morning || air_day=2027-03-12; air_time=07:50
      U: no not hey jude it's too long do wonderwall || songs=purple rain+wonderwall
    - |
      U: i rang before about a song at five can it be can it be six he's working late || air_time=18:00 || change
      A: your name
      U: anita || listener=anita
      A: for raj
      U: yes twenty five years married today || dedicated_to=raj; occasion=anniversary; air_day=2027-03-10 || agree
    - |
      U: hello hang on let me turn the radio down || || off_topic
      A: where are you calling from
      U: er tulsa well just outside || town=tulsa
      A: which song
      U: oh you you pick it's for walt he's finishing work after forty years || songs=dontcare; dedicated_to=walt; occasion=retirement
    - |
      A: so that's from sam to alex
      U: no from alex to sam || listener=alex; dedicated_to=sam || refuse
      A: at nine
      U: yeah nine at night though || air_time=21:00
      U: and can i can i say it myself || on_air=yes
    - |
      U: is is danny on on saturday || || ask
      A: no sunday at eleven
      U: okay do it then um sweet caroline || air_day=2027-03-14; air_time=11:00; songs=sweet caroline || book
      A: speak live
      U: yeah why not || on_air=yes
    - |
      U: um please don't play that one for chloe we've we've split up || dedicated_to=chloe || cancel
      A: sorry to hear that something for yourself instead
      U: ha yeah i will survive and no dedication || songs=i will survive; dedicated_to= || agree
      U: it's marcus from um || listener=marcus
      U: milton keynes || town=milton keynes
    - |
      U: dancing queen for noor's eighteenth || songs=dancing queen; dedicated_to=noor; occasion=birthday
      A: i've a gap at two
      U: mm she's in college got anything later || || another
      A: twenty past four
      U: brill yeah you read it though i'd only giggle || air_time=16:20; on_air=no || agree
