# Model-written and model-labelled.
- name: key_cutting
  description: Order copies of keys for collection.
  openers: ["need keys cut", "key copies pls", "u do spare keys?"]
  slots:
    front_qty: {type: integer, range: [1, 10], description: Copies of the front door key, called: [front door keys], ask: ["How many front door keys?", "How many for the front?"], say: ["{} for the front", "front door x{}", "{} front keys"], add: ["{} front"]}
    back_qty: {type: integer, range: [1, 10], description: Copies of the back door key, called: [back door keys], ask: ["How many back door keys?", "How many for the back?"], say: ["{} for the back", "back door x{}", "{} rear keys"], add: ["{} back"]}
    metal: {type: enum, description: Key blank material, called: [metal], ask: ["Which metal?", "Brass, steel or aluminium?"], say: ["in {}", "{} ones", "make them {}"], add: ["in {}"], values: {brass: [gold colour], steel: [stainless], aluminium: [alu, aluminum]}, implied: {aluminium: ["lightest you have"]}}
    caps: {type: text, multiple: true, description: Colours of key caps, called: [caps], ask: ["Cap colours?", "Which caps?"], say: ["{} caps", "cap them in {}", "covers in {}"], add: ["with {} caps"], values: [red, blue, lime green, black, hot pink, yellow, orange, purple]}
    pickup: {type: time, hours: [10, 18], description: Collection time, called: [pickup], ask: ["Collecting when?", "What time?"], say: ["there at {}", "ready by {}", "pickup {}"], add: ["by {}"]}
  dialogues:
    - |
      U: 3 front 2 back brass 1pm || front_qty=3; back_qty=2; metal=brass; pickup=13:00
      U: no 4 front || front_qty=4
      U: go ||  || book
    - |
      U: frnt x2 stainles || front_qty=2; metal=steel
      A: Back door?
      U: same ffs || back_qty=2
      U: red n blue caps || caps=red+blue
    - |
      U: keys. rear. five. || back_qty=5
      A: Metal?
      U: do i look like i care || metal=dontcare
      U: there in 30 min || pickup=10:30
    - |
      U: 1 of each alu || front_qty=1; back_qty=1; metal=aluminium
      U: scrap the back one || back_qty=
      U: steel not alu || metal=steel
    - |
      U: how much ||  || ask
      A: 6 each.
      U: robbery. 2 front then, by 12 || front_qty=2; pickup=12:00
      A: Two back, noon?
      U: FRONT. read ||  || refuse
    - |
      U: caps blk yellow pink || caps=blk+yellow+pink
      U: no pink || caps=blk+yellow
      U: 6 back no 7, 5ish || back_qty=7; pickup=17:00
    - |
      A: Ready at 4?
      U: too slow. 2 || pickup=14:00 || refuse
      A: Brass?
      U: ye || metal=brass || agree
      U: fr 3 bk 1 || front_qty=3; back_qty=1
    - |
      U: chg my order 2 front 8 back || front_qty=2; back_qty=8 || change
      U: other way round || front_qty=8; back_qty=2
      U: 1745 || pickup=17:45
    - |
      U: front door x1 green cap asap || front_qty=1; caps=green
      U: hello???
      U: forget it cancel found mine ||  || cancel
- name: sameday_courier_run
  description: Send documents across town by motorbike courier.
  openers: ["need a courier now", "got docs to go across town", "rider pls"]
  slots:
    pu_addr: {type: text, pool: address, description: Pickup address, called: [pickup], ask: ["Pickup address?", "From where?"], say: ["collect from {}", "pickup {}", "it's sitting at {}"], add: ["from {}"]}
    do_addr: {type: text, pool: address, description: Drop-off address, called: [drop], ask: ["Drop-off address?", "Going where?"], say: ["drop at {}", "deliver to {}", "it goes to {}"], add: ["to {}"]}
    deadline: {type: time, hours: [11, 19], description: Must arrive by, called: [deadline], ask: ["By when?", "Deadline?"], say: ["there by {}", "no later than {}", "deadline {}"], add: ["by {}"]}
    svc: {type: enum, description: Service level, called: [service], ask: ["Which service?", "Economy, rush or direct?"], say: ["send it {}", "{} service", "go {}"], add: ["on {}"], values: {ECON: [economy, standard], RUSH: [express, urgent], DIRECT: [nonstop, dedicated]}, implied: {ECON: ["cheapest you do"], DIRECT: ["no other stops"]}}
    sig: {type: boolean, description: Signature required, called: [signature], ask: ["Signature needed?", "Must it be signed for?"], implied: {"yes": ["get a signature", "signed for", "sig required"], "no": ["no sig", "just shove it through the door", "nobody has to sign"]}}
    job_ref: {type: text, code: ["AA-####", "A#####"], description: Customer's billing reference, called: [ref], ask: ["Billing ref?", "Your reference?"], say: ["ref {}", "bill it to {}", "job code {}"], add: ["ref {}"]}
  dialogues:
    - |
      U: 12 King St to 80 Dock Rd by 2 rush sig req || pu_addr=12 King St; do_addr=80 Dock Rd; deadline=14:00; svc=RUSH; sig=yes
      U: 88 Dock Rd sry || do_addr=88 Dock Rd
      U: send him ||  || book
    - |
      U: drop 5 Ivy Ct || do_addr=5 Ivy Ct
      A: Pickup address?
      U: 301 Main. cheapest || pu_addr=301 Main; svc=ECON
      A: Signature?
      U: no. done? || sig=no || refuse
    - |
      U: ref LM-2290 nonstop b4 noon || job_ref=LM-2290; svc=DIRECT; deadline=12:00
      U: 1130 actually || deadline=11:30
      U: wrong ref its LM-2209 || job_ref=LM-2209
    - |
      U: frm 9 Bow Lane 2 40 Park Row || pu_addr=9 Bow Lane; do_addr=40 Park Row
      U: ugh reverse that || pu_addr=40 Park Row; do_addr=9 Bow Lane
      U: exprss || svc=RUSH
    - |
      A: Good morning! How can I help today?
      U: skip it. rider to collect 7 Mint St || pu_addr=7 Mint St
      A: Deadline?
      U: whenever today just get it signed || deadline=dontcare; sig=yes
      U: price ||  || ask
    - |
      U: wheres my rider its been 40 mins ||  || ask
      A: Five minutes away.
      U: useless. upgrade to direct || svc=DIRECT || change
      U: n no sig || sig=no
    - |
      U: std, 5pm, B44120 || svc=ECON; deadline=17:00; job_ref=B44120
      U: take ref off its personal || job_ref=
      U: to 2 Canal Wharf || do_addr=2 Canal Wharf
    - |
      U: by 3 || deadline=15:00
      A: That needs rush, 28.
      U: fine whatever || svc=RUSH || agree
      U: pu 66 Vine St NOT the old office || pu_addr=66 Vine St
    - |
      U: contract to 14 Temple Ave no other stops || do_addr=14 Temple Ave; svc=DIRECT
      U: sig no wait yes || sig=yes
      U: cxl they emailed it ||  || cancel
- name: bowling_lane
  description: Reserve tenpin bowling lanes.
  openers: ["lane pls", "wanna bowl", "need bowling booked"]
  slots:
    day: {type: date, looks: ahead, description: Day of play, called: [day], ask: ["Which day?", "When?"], say: ["we're coming {}", "make it {}", "bowling {}"], add: ["{}"]}
    start: {type: time, hours: [11, 22], description: Start time, called: [time], ask: ["What time?", "Starting when?"], say: ["start {}", "there at {}", "lane from {}"], add: ["at {}"]}
    players: {type: integer, range: [2, 14], description: Bowlers, called: [players], ask: ["How many players?", "How many bowling?"], say: ["{} ppl", "{} of us", "{} bowlers"], add: ["for {}"]}
    games: {type: integer, range: [1, 4], description: Games each, called: [games], ask: ["How many games?", "Games each?"], say: ["{} games", "we'll play {}", "{} rounds each"], add: ["{} games"]}
    bumpers: {type: boolean, description: Gutter rails raised, called: [bumpers], ask: ["Bumpers?", "Rails up?"], implied: {"yes": ["bumpers up", "with rails", "block the gutters"], "no": ["no bumpers", "rails down", "leave the gutters open"]}}
    snacks: {type: enum, multiple: true, description: Food to the lane, called: [snacks], ask: ["Any snacks?", "Food to the lane?"], say: ["bring {}", "we want {}", "{} to the lane"], add: ["with {}"], values: {nachos: [tortilla chips], wings: [chicken], fries: [french fries], hot_dogs: [dogs, franks]}, implied: {wings: ["the buffalo things too"]}}
  dialogues:
    - |
      U: fri 8pm 6ppl 2 games || day=2027-03-12; start=20:00; players=6; games=2
      U: 7 of us now || players=7
      U: sat not fri || day=2027-03-13
    - |
      U: 2nite 4 of us || day=2027-03-10; players=4
      A: 6:30 or 9?
      U: 2nd || start=21:00
      A: Bumpers?
      U: were not 5 || bumpers=no || refuse
    - |
      U: wings fries nachos || snacks=wings+fries+nachos
      U: no fries || snacks=wings+nachos
      U: tmrw half 7 bk it || day=2027-03-11; start=19:30 || book
    - |
      U: 2 adults 3 kids sun rails up || players=5; day=2027-03-14; bumpers=yes
      A: Time?
      U: 11 || start=11:00
      U: am obviously
    - |
      U: move my lane to tues || day=2027-03-16 || change
      U: 3 gms no 2 || games=2
      U: why is this so slow ||  || off_topic
    - |
      A: How many players?
      U: 10, 1 game, 6pm, dogs, stop asking things || players=10; games=1; start=18:00; snacks=hot_dogs
      A: Day?
      U: 19th!! || day=2027-03-19
      U: hr later || start=19:00
    - |
      U: satrday any time || day=2027-03-13; start=dontcare
      U: 8 bowlrs no bumprs || players=8; bumpers=no
      U: 2 dropped out || players=6
    - |
      U: open mon? ||  || ask
      A: Yes. 5pm is free.
      U: k || day=2027-03-15; start=17:00 || agree
      A: Nachos?
      U: stop upselling ||  || refuse
    - |
      U: 3 ppl 3 games chicken || players=3; games=3; snacks=wings
      U: nvm food || snacks=
      U: nvm all of it cancel ||  || cancel
- name: temp_staff_callout
  description: Request agency temps for a shift.
  openers: ["need temps", "short staffed, send people", "agency cover pls"]
  slots:
    roles: {type: text, multiple: true, description: Roles to fill, called: [roles], ask: ["Which roles?", "What staff?"], say: ["send {}", "we're short of {}", "I need {}"], add: ["for {}"], values: [pickers, waiters, kitchen porters, forklift drivers, cleaners, bar staff, packers, stewards]}
    heads: {type: integer, range: [1, 25], description: Total workers, called: [headcount], ask: ["How many?", "Total headcount?"], say: ["{} bodies", "{} in total", "{} people"], add: ["x{}"]}
    shiftDate: {type: date, looks: ahead, description: Day of the shift, called: [day], ask: ["Which day?", "When's the shift?"], say: ["shift is {}", "need them {}", "cover for {}"], add: ["for {}"]}
    clockIn: {type: time, hours: [5, 14], description: Shift start, called: [start], ask: ["Start time?", "From when?"], say: ["start {}", "on site {}", "clock in {}"], add: ["from {}"]}
    clockOut: {type: time, hours: [13, 23], after: clockIn, description: Shift end, called: [finish], ask: ["Finish time?", "Until when?"], say: ["finish {}", "off at {}", "clock out {}"], add: ["till {}"]}
    hourly: {type: number, range: [12, 30], money: true, description: Hourly pay, called: [rate], ask: ["Rate?", "Pay per hour?"], say: ["paying {}", "{} an hour", "rate {}"], add: ["at {} ph"]}
  dialogues:
    - |
      U: 6 pickers tmrw 6-2 13.50ph || heads=6; roles=pickers; shiftDate=2027-03-11; clockIn=06:00; clockOut=14:00; hourly=13.50
      U: make it 8 ppl || heads=8
      U: confirm ||  || book
    - |
      U: waiters + KPs sat || roles=waiters+KPs; shiftDate=2027-03-13
      A: How many?
      U: 4 and 2 do the maths || heads=6
      U: noon til 11 || clockIn=12:00; clockOut=23:00
    - |
      U: cleaners 2day 1pm || roles=cleaners; shiftDate=2027-03-10; clockIn=13:00
      U: 4 hrs || clockOut=17:00
      U: 3 of em. not the guy from monday || heads=3
    - |
      U: FLT drivers x2 15/hr || roles=FLT drivers; heads=2; hourly=15
      A: They start at 18.
      U: 17 take it or leave it || hourly=17 || refuse
      A: Agreed. Friday?
      U: yes yes || shiftDate=2027-03-12 || agree
    - |
      U: stewards bar staff 20 total 20th || roles=stewards+bar staff; heads=20; shiftDate=2027-03-20
      U: bar sorted. 12 || roles=stewards; heads=12
      U: 1000-1800 || clockIn=10:00; clockOut=18:00
    - |
      U: ur lot were late AGAIN. change start to 7 || clockIn=07:00 || change
      A: Sorry. Finish?
      U: half 3 || clockOut=15:30
      U: n add loaders || roles=loaders
    - |
      U: pakers mon no tue || roles=pakers; shiftDate=2027-03-16
      U: pay watever || hourly=dontcare
      U: a dozen || heads=12
    - |
      A: Which roles?
      U: 9 to 5 thurs || clockIn=09:00; clockOut=17:00; shiftDate=2027-03-11
      A: And the roles?
      U: receptionist. ONE || roles=receptionist; heads=1
      U: ur fee? ||  || ask
    - |
      U: 5 labourers 16ph off at 4 || heads=5; roles=labourers; hourly=16; clockOut=16:00
      U: finish tbc actually || clockOut=
      U: job pulled. cancel ||  || cancel
- name: phone_credit_topup
  description: Top up a prepaid mobile.
  openers: ["top up", "out of credit", "need to load my phone"]
  slots:
    msisdn: {type: phone, description: Number to top up, called: [number], ask: ["Which number?", "Number to top up?"], say: ["put it on {}", "top up {}", "the sim is {}"], add: ["on {}"]}
    amt: {type: number, range: [5, 60], money: true, description: Credit added now, called: [amount], ask: ["How much?", "Amount?"], say: ["add {}", "load {} now", "stick {} on"], add: ["with {}"]}
    monthly_cap: {type: number, range: [20, 150], money: true, description: Monthly spending cap, called: [cap, limit], ask: ["Monthly cap?", "What spending limit?"], say: ["cap it at {}", "limit {} a month", "never over {} monthly"], add: ["capped at {}"]}
    bolt_ons: {type: enum, multiple: true, description: Bundles added, called: [bundles, add-ons], ask: ["Any bundles?", "Add-ons?"], say: ["add the {} pack", "I want {}", "bolt on {}"], add: ["plus {}"], values: {data: [internet, gigs], minutes: [calls, mins], texts: [sms], roaming: [abroad use]}, implied: {roaming: ["it has to work overseas"]}}
    auto: {type: boolean, description: Repeat automatically, called: [auto top-up], ask: ["Repeat automatically?", "Turn on auto top-up?"], implied: {"yes": ["auto on", "do it every month", "make it recurring"], "no": ["one off", "no auto", "just this once"]}}
    receipt_to: {type: email, description: Receipt address, called: [email], ask: ["Email for the receipt?", "Where's the receipt going?"], say: ["receipt to {}", "email {}", "send proof to {}"], add: []}
  dialogues:
    - |
      U: 20 on 07700900318 one off || amt=20; msisdn=07700900318; auto=no
      U: 15 || amt=15
      U: pay ||  || book
    - |
      U: tenner || amt=10
      A: Number?
      U: 07700 900
      U: 771 || msisdn=07700900771
      A: Auto top-up?
      U: NO || auto=no || refuse
    - |
      U: gigs n mins || bolt_ons=data+minutes
      U: sms insted of mins || bolt_ons=data+texts
      U: rcpt jb@example.com || receipt_to=jb@example.com
    - |
      U: load 25 cap 50 recurring || amt=25; monthly_cap=50; auto=yes
      U: no cap || monthly_cap=
      U: 2025550143 hurry up 2% battery || msisdn=2025550143
    - |
      U: where did my 30 go ||  || ask
      A: Data use on Sunday.
      U: scam. fine 5 more n limit 35 || amt=5; monthly_cap=35
      U: no bundles dont even try
    - |
      A: 10, 20 or 40?
      U: biggest || amt=40
      A: Roaming pack?
      U: y || bolt_ons=roaming || agree
      U: n internet || bolt_ons=roaming+data
    - |
      U: topup 415 555 0162 30 bucks || msisdn=4155550162; amt=30
      U: typo ends 63 || msisdn=4155550163
      U: kay at example dot net || receipt_to=kay@example.net
    - |
      U: change my plan auto OFF || auto=no || change
      A: Done. Cap?
      U: dont care || monthly_cap=dontcare
      U: txts only || bolt_ons=texts
    - |
      U: fiver evry month || amt=5; auto=yes
      A: 50 monthly?
      U: FIVE r u mad ||  || refuse
      U: actually 8 just this once || amt=8; auto=no
- name: passport_photo_slot
  description: Book a studio slot for ID photos.
  openers: ["need ID photos", "photo slot asap", "do u do document pics"]
  slots:
    doc: {type: enum, description: Document the photo is for, called: [document], ask: ["For which document?", "What's it for?"], say: ["it's for a {}", "{} pics", "{} photo"], add: ["for a {}"], values: {passport: [ppt], visa: [entry permit], driving_licence: [DL, license], work_badge: [staff pass]}, implied: {driving_licence: ["the DMV wants it"]}}
    issuing_country: {type: text, pool: country, description: Whose photo rules apply, called: [country], ask: ["Which country?", "Whose rules?"], say: ["it's for {}", "{} spec", "issued by {}"], add: ["for {}"]}
    when: {type: date, looks: ahead, description: Appointment day, called: [day], ask: ["Which day?", "When?"], say: ["coming {}", "slot {}", "I can do {}"], add: ["{}"]}
    at: {type: time, hours: [9, 18], description: Appointment time, called: [time], ask: ["Time?", "What time?"], say: ["there at {}", "{} sharp", "make it {}"], add: ["at {}"]}
    printed: {type: boolean, description: Paper prints wanted, called: [prints], ask: ["Want prints?", "Paper copies?"], implied: {"yes": ["with prints", "need hard copies", "print them"], "no": ["no prints", "nothing on paper", "skip printing"]}}
    digital: {type: boolean, description: Digital file wanted, called: [digital copy], ask: ["Digital copy?", "Want the file?"], implied: {"yes": ["send the file", "need a jpeg", "with digital"], "no": ["no digital", "don't need the file", "skip the download"]}}
  dialogues:
    - |
      U: visa india 2day 1230 prints || doc=visa; issuing_country=india; when=2027-03-10; at=12:30; printed=yes
      U: jpeg too || digital=yes
      U: 1 not 1230 || at=13:00
    - |
      U: pasport pics tmw || doc=passport; when=2027-03-11
      A: Country?
      U: UK obv || issuing_country=UK
      A: Prints or digital?
      U: both. next || printed=yes; digital=yes
    - |
      U: DL photo file only no paper || doc=driving_licence; digital=yes; printed=no
      U: fri 9 || when=2027-03-12; at=09:00
      U: cant. mon same time || when=2027-03-15
    - |
      A: 3pm today?
      U: no sooner ||  || refuse, another
      A: 11:10 today.
      U: done || when=2027-03-10; at=11:10 || agree
      U: staff pass || doc=work_badge
    - |
      U: china no japan visa || issuing_country=japan; doc=visa
      U: glasses ok? ||  || ask
      U: any day 5pm just book || when=dontcare; at=17:00 || book
    - |
      U: resched to sat || when=2027-03-13 || change
      A: Time?
      U: qtr past 10 || at=10:15
      A: Digital copy for 5?
      U: for a jpeg?? no || digital=no || refuse
    - |
      U: ppt canada hard copies || doc=passport; issuing_country=canada; printed=yes
      U: wait its online now. file yes prints no || digital=yes; printed=no
      U: 16th 4ish || when=2027-03-16; at=16:00
    - |
      U: not passport VISA. brazil || doc=visa; issuing_country=brazil
      A: Day?
      U: day after tmrw noon cmon || when=2027-03-12; at=12:00
      U: drop the time ill ring || at=
    - |
      U: licence thu 2 || doc=driving_licence; when=2027-03-11; at=14:00
      U: 20 mins later || at=14:20
      U: cancel using the booth ||  || cancel
- name: ice_supply_drop
  description: Order bagged ice for a bar or event.
  openers: ["need ice", "ice machine died", "ice delivery pls"]
  slots:
    cubed_bags: {type: integer, range: [2, 60], description: Bags of cubes, called: [cubed], ask: ["How many cubed?", "Bags of cubes?"], say: ["{} cubed", "{} bags of cubes", "cubes x{}"], add: ["{} cubed"]}
    crushed_bags: {type: integer, range: [2, 40], description: Bags of crushed ice, called: [crushed], ask: ["How many crushed?", "Bags of crushed?"], say: ["{} crushed", "{} bags of crushed", "crushed x{}"], add: ["{} crushed"]}
    venue: {type: text, pool: company, description: Business receiving it, called: [venue], ask: ["Which venue?", "Business name?"], say: ["it's {}", "deliver to {}", "account is {}"], add: ["for {}"]}
    eta: {type: time, hours: [11, 23], description: Deliver by, called: [time], ask: ["By when?", "What time?"], say: ["here by {}", "before {}", "drop at {}"], add: ["by {}"]}
    pay: {type: enum, description: Payment method, called: [payment], ask: ["Paying how?", "Cash, card or invoice?"], say: ["paying by {}", "{} as usual", "I'll do {}"], add: ["on {}"], values: {cash: [COD], card: [visa, debit], invoice: [account, tab]}, implied: {invoice: ["bill us later"]}}
  dialogues:
    - |
      U: 20 cubed 5 crushed Blue Fox by 6 COD || cubed_bags=20; crushed_bags=5; venue=Blue Fox; eta=18:00; pay=cash
      U: dbl the crushed || crushed_bags=10
      U: send ||  || book
    - |
      U: ICE. 30 CUBES || cubed_bags=30
      A: Venue?
      U: we order every week!! Harbor Grill || venue=Harbor Grill
      A: Card?
      U: bill us || pay=invoice || refuse
    - |
      U: crushd x8 b4 4 || crushed_bags=8; eta=16:00
      U: not crushed cubes || crushed_bags=; cubed_bags=8
      U: debit || pay=card
    - |
      U: 12 of each || cubed_bags=12; crushed_bags=12
      A: Earliest is 7pm.
      U: pathetic. fine || eta=19:00 || agree
      U: Rosies Bar || venue=Rosies Bar
    - |
      U: amend order 40 cubed || cubed_bags=40 || change
      U: 10 more || cubed_bags=50
      U: in an hr || eta=11:00
    - |
      U: bag size ||  || ask
      A: 12 kg.
      U: 6 cubes then, tab, Kings Arms || cubed_bags=6; pay=invoice; venue=Kings Arms
      U: Queens Arms sorry other site || venue=Queens Arms
    - |
      U: cubs 15 crush 3 9pm || cubed_bags=15; crushed_bags=3; eta=21:00
      A: 3 cubed, 15 crushed?
      U: no!! what i typed ||  || refuse
      U: pay any way u like || pay=dontcare
    - |
      A: Usual 25 cubed for Club Nine?
      U: ya || cubed_bags=25; venue=Club Nine || agree
      A: 2pm or 8pm?
      U: early 1 || eta=14:00
      U: cash no card. i mean use card || pay=card
    - |
      U: 2 dozen crushed half 5 || crushed_bags=24; eta=17:30
      U: u there
      U: machines back on cancel ||  || cancel
- name: stock_limit_order
  description: Place a limit order with a stockbroker.
  openers: ["placing a trade", "order, quick", "need to put a limit in"]
  slots:
    side: {type: enum, description: Buy or sell, called: [side], ask: ["Buy or sell?", "Which side?"], say: ["I want to {}", "{} them", "let's {}"], add: ["to {}"], values: {BUY: [purchase, pick up], SELL: [dump, offload]}, implied: {SELL: ["get me out"], BUY: ["get me in"]}}
    ticker: {type: text, code: ["AAA", "AAAA"], description: Stock symbol, called: [ticker, symbol], ask: ["Ticker?", "Which stock?"], say: ["the stock is {}", "ticker {}", "symbol {}"], add: ["on {}"]}
    qty: {type: integer, range: [5, 2000], description: Number of shares, called: [shares, size], ask: ["How many shares?", "Size?"], say: ["{} shares", "size {}", "qty {}"], add: ["for {} shares"]}
    limit_px: {type: number, range: [5, 400], money: true, description: Limit price, called: [limit], ask: ["Limit price?", "At what price?"], say: ["limit {}", "at {} or better", "price it at {}"], add: ["at {}"]}
    stop_px: {type: number, range: [4, 380], money: true, description: Stop loss price, called: [stop], ask: ["Stop loss?", "Where's the stop?"], say: ["stop {}", "cut my losses at {}", "stop loss at {}"], add: ["with a stop at {}"]}
    expires: {type: date, looks: ahead, description: Last day the order stands, called: [expiry], ask: ["Good until?", "Expiry?"], say: ["good till {}", "expire it {}", "leave it open until {}"], add: ["till {}"]}
  dialogues:
    - |
      U: buy 200 KLP @ 41.5 stop 38 gd til fri || side=BUY; qty=200; ticker=KLP; limit_px=41.5; stop_px=38; expires=2027-03-12
      U: lmt 41.2 || limit_px=41.2
      U: fire ||  || book
    - |
      U: dump ZRTX || side=SELL; ticker=ZRTX
      A: How many?
      U: all 750 its tanking || qty=750
      A: Limit 12?
      U: YES GO || limit_px=12 || agree, book
    - |
      U: 1k shs MNO by || qty=1000; ticker=MNO
      U: *buy || side=BUY
      U: half that. today only || qty=500; expires=2027-03-10
    - |
      U: wheres DVL at ||  || ask
      A: 88.40.
      U: get me in at 88, 50 shares of it || side=BUY; limit_px=88; qty=50; ticker=DVL
      A: Stop at 80?
      U: too loose 85 || stop_px=85 || refuse
    - |
      U: amend open order sl 102 || stop_px=102 || change
      U: no pull the stop || stop_px=
      U: exp 31st || expires=2027-03-31
    - |
      U: sel 60 HQA 230 || side=SELL; qty=60; ticker=HQA; limit_px=230
      A: Buy 60 HQA at 230?
      U: SELL you idiot ||  || refuse
      U: 235 || limit_px=235
    - |
      U: TBB no TBC 300 || ticker=TBC; qty=300
      U: purchase, limit 9.75 stop 9 || side=BUY; limit_px=9.75; stop_px=9
      U: expiry idc || expires=dontcare
    - |
      A: Before we start, a short risk notice.
      U: no time. offload 25 WEX || side=SELL; qty=25; ticker=WEX
      A: Until tomorrow or Monday?
      U: latter || expires=2027-03-15
      A: Submit?
      U: wait ||  || refuse
    - |
      U: pick up 80 RUNE lim 19 || side=BUY; qty=80; ticker=RUNE; limit_px=19
      U: up a dollar || limit_px=20
      U: missed it thx to u. kill order ||  || cancel
