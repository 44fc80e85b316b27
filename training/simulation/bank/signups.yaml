# Model-written and model-labelled.
- name: allotment_waiting_list
  description: Join the waiting list for an allotment plot.
  openers: ["I'd like an allotment", "how do I get on the plot list", "put me down for a community garden plot"]
  slots:
    applicant: {type: text, pool: person, description: Main plot holder, called: [my name, plot holder], ask: ["Your name?", "Who's applying?"], say: ["I'm {}", "the plot's for {}", "the main holder is {}"], add: ["for {}"]}
    co_worker: {type: text, pool: person, description: Person sharing the plot, called: [plot partner], ask: ["Who's sharing it?", "Plot partner's name?"], say: ["I'll share with {}", "{} will help me dig", "add {} as partner"], add: ["sharing with {}"]}
    plot_size: {type: enum, description: Plot size, called: [size], ask: ["What size?", "Full, half or a raised bed?"], say: ["a {} plot", "{} would do", "I'm after {}"], add: ["a {} one"], values: {full: [whole], half: [half-size], raised_bed: [raised bed]}, implied: {full: ["as much ground as I can get"], raised_bed: ["I can't bend down"]}}
    needs: {type: enum, multiple: true, description: Facilities wanted, called: [facilities], ask: ["Any facilities?", "What must it have?"], say: ["it needs {}", "I'd want {}", "one with {}"], add: ["with {}"], values: {shed: [a hut], water_tap: [a tap, water], greenhouse: [a glasshouse], parking: [a car space]}, implied: {shed: ["I need somewhere to lock up tools"], parking: ["I'll be driving there"]}}
    max_rent: {type: number, range: [20, 200], money: true, description: Highest yearly rent, called: [budget, rent limit], ask: ["Most you'd pay a year?", "Budget?"], say: ["no more than {} a year", "I can stretch to {}", "keep it under {}"], add: ["for under {}"]}
    tel: {type: phone, description: Phone number, called: [phone], ask: ["Phone number?", "What number shall we ring?"], say: ["ring me on {}", "my number's {}", "call {}"], add: []}
    email: {type: email, description: Email address, called: [email], ask: ["Email?", "Where do we write?"], say: ["write to {}", "my email's {}", "mail me at {}"], add: []}
  dialogues:
    - |
      U: Half plot please, I'm Jean Abbot and I'll share with Ted Lyle || plot_size=half; applicant=Jean Abbot; co_worker=Ted Lyle
      A: Budget?
      U: sixty a year tops || max_rent=60
      A: Email?
      U: jean abbot all one word at example dot org || email=jeanabbot@example.org
    - |
      A: What size?
      U: my knees won't let me get down to the ground || plot_size=raised_bed
      A: Facilities?
      U: a tap nearby and I'd be coming by car || needs=water_tap+parking
      A: Phone?
      U: oh one six three two nine six oh five five one || tel=01632960551
    - |
      U: whole plot shed greenhouse || plot_size=full; needs=shed+greenhouse
      U: max 120 || max_rent=120
      U: can live without the greenhouse || needs=shed
    - |
      U: is the wait really 3 years || || ask
      A: One year if you'll take any size.
      U: any size then || plot_size=dontcare
      A: Name?
      U: Sana Iqbal || applicant=Sana Iqbal
    - |
      U: It's a surprise for my dad, Hugh Bevan || applicant=Hugh Bevan
      A: Anyone sharing?
      U: Me, Cerys Bevan. And ring me not him, 07700 900377 || co_worker=Cerys Bevan; tel=07700900377
      A: Add him to the list?
      U: Yes please || || agree, book
    - |
      U: I'm on the list and need to update my email to growveg@example.com || email=growveg@example.com || change
      A: Still sharing with Max Dunn?
      U: no he moved away, nobody now || co_worker= || refuse
      A: Done.
      U: ta
    - |
      A: Most you'd pay?
      U: 40 || max_rent=40
      A: The cheapest is 55.
      U: go up to that then || max_rent=55 || agree
      A: Need a shed?
      U: yes, and water || needs=shed+water_tap
    - |
      U: take me off the list, we've bought a house with a garden || || cancel
      A: Name?
      U: Pat Rooney, might be under Patricia Rooney. yes use that || applicant=Patricia Rooney
      A: Remove you?
      U: yes || || agree, cancel
    - |
      A: Full or half?
      U: the smaller || plot_size=half
      A: Number?
      U: 07700
      U: 900 642 || tel=07700900642
      A: 07700 900624?
      U: no ends 642 || || refuse
- name: junior_football_registration
  description: Register a child with a youth football club.
  openers: ["I want to sign my kid up for football", "are you taking new players", "youth soccer registration"]
  slots:
    playerName: {type: text, pool: person, description: The child, called: [child's name, player], ask: ["Child's name?", "Who's playing?"], say: ["my child is {}", "the player is {}", "{} wants to play"], add: ["for {}"]}
    guardianName: {type: text, pool: person, description: Parent or guardian, called: [parent, my name], ask: ["Parent's name?", "And you are?"], say: ["I'm the parent, {}", "the guardian is {}", "{} will sign the forms"], add: []}
    dob: {type: date, looks: birth, description: Child's date of birth, called: [date of birth], ask: ["Date of birth?", "When were they born?"], say: ["born {}", "her birthday is {}", "date of birth {}"], add: []}
    trainingDays: {type: enum, multiple: true, description: Sessions they can attend, called: [sessions], ask: ["Which sessions?", "When can they train?"], say: ["we can do {}", "put her in for {}", "{} would suit"], add: ["for {}"], values: {after_school: [after school], evenings: [weeknights], weekends: [the weekend], holidays: [school breaks]}}
    position: {type: enum, description: Preferred position, called: [position], ask: ["Position?", "Where do they like to play?"], say: ["he plays {}", "she prefers {}", "try him at {}"], add: [], values: {GK: [goalkeeper, goalie], DEF: [defence, defender], MID: [midfield], FWD: [striker, forward]}, implied: {GK: ["he never takes his gloves off"], FWD: ["she only wants to score"]}}
    feeCap: {type: number, range: [40, 400], money: true, description: Most they will pay a season, called: [budget], ask: ["Budget for the season?", "Your fee limit?"], say: ["we can afford {}", "up to {} a season", "nothing over {}"], add: ["for under {}"]}
    mobile: {type: phone, description: Guardian's mobile, called: [mobile, cell], ask: ["Mobile number?", "Best cell?"], say: ["text me on {}", "my cell is {}", "I'm on {}"], add: []}
    photoConsent: {type: boolean, description: Whether photos may be published, called: [photo consent], ask: ["May we publish team photos?", "OK with photos?"], implied: {"yes": ["photos are fine", "snap away", "happy for her to be on the website"], "no": ["keep him off social media", "no pictures", "I don't want her face online"]}}
  dialogues:
    - |
      U: Hi I'm Dana Price, signing up my son Eli Price, born 4 June 2018 || guardianName=Dana Price; playerName=Eli Price; dob=2018-06-04 || book
      A: Position?
      U: he sleeps in his gloves || position=GK
      A: Photos OK?
      U: rather he wasn't online || photoConsent=no
    - |
      A: Which sessions?
      U: weekends and after school || trainingDays=weekends+after_school
      A: Both is $260.
      U: our limit's 150 so just weekends || feeCap=150; trainingDays=weekends
      A: Cell?
      U: four one five five five five zero one seven two || mobile=4155550172
    - |
      U: zara khan || playerName=zara khan
      U: 12 september 2016 sorry 2017 || dob=2017-09-12
      U: all she cares about is scoring || position=FWD
    - |
      A: Child's name?
      U: Mark Ellis. oh the child, sorry that's me. Poppy Ellis || guardianName=Mark Ellis; playerName=Poppy Ellis
      A: Position?
      U: she's 6, anywhere || position=dontcare
      A: Photos?
      U: snap away || photoConsent=yes
    - |
      U: do under 10s play on sundays || || ask
      A: Yes, and train on weeknights.
      U: both work for us || trainingDays=weekends+evenings
      A: Holiday sessions too?
      U: sure || trainingDays=weekends+evenings+holidays || agree
    - |
      U: Need to change the contact for Noah Reid to his gran, Moira Reid || playerName=Noah Reid; guardianName=Moira Reid || change
      A: Her number?
      U: 07700 900 913 || mobile=07700900913
      A: 07700 900913.
      U: Correct || || agree
    - |
      A: We need defenders and midfielders.
      U: second one sounds like him || position=MID
      A: Budget?
      U: 200ish || feeCap=200
      A: Register now?
      U: I'll check with his mum first || || refuse
    - |
      U: my daughter's quit, cancel her place || || cancel
      A: Name and date of birth?
      U: Ivy Sato, Jan 30 2015 || playerName=Ivy Sato; dob=2015-01-30
      A: Done.
      U: she's into chess now, go figure || || off_topic
    - |
      U: defender, evenings, under 100 if poss || position=DEF; trainingDays=evenings; feeCap=100
      A: There's a hardship grant.
      U: oh then take the limit off || feeCap=
      A: Sign him up?
      U: yes || || agree, book
- name: car_share_membership
  description: Join a car-sharing club.
  openers: ["I want to join the car club", "sign me up for car sharing", "how do I become a member"]
  slots:
    primary_member: {type: text, pool: person, description: Account holder, called: [account holder], ask: ["Name for the account?", "Who's the main member?"], say: ["the account's for {}", "my name is {}", "{} is the main member"], add: ["as {}"]}
    second_driver: {type: text, pool: person, description: Additional driver, called: [second driver], ask: ["Any second driver?", "Who else will drive?"], say: ["{} will drive too", "add {} as a driver", "my partner {} needs access"], add: ["along with {}"]}
    plan: {type: enum, description: Membership plan, called: [plan], ask: ["Which plan?", "Occasional, regular or business?"], say: ["the {} plan", "I'll go {}", "put me on {}"], add: ["on the {} plan"], values: {occasional: [pay as you go], regular: [frequent], business: [corporate]}, implied: {occasional: ["I hardly ever drive"], regular: ["I'd use it most days"], business: ["it's for my company"]}}
    vehicle_types: {type: enum, multiple: true, description: Vehicles wanted, called: [vehicles], ask: ["Which vehicles?", "What would you drive?"], say: ["I'd use {}", "give me access to {}", "mostly {}"], add: ["for {}"], values: {city_car: [small cars, hatchbacks], electric: [EVs], van: [vans], seven_seater: [minivans, people carriers]}, implied: {van: ["I haul furniture sometimes"], electric: ["I like the plug-in ones"]}}
    monthly_limit: {type: number, range: [20, 300], money: true, description: Monthly spending cap, called: [cap, spending limit], ask: ["Monthly cap?", "Spending limit?"], say: ["cap it at {}", "no more than {} a month", "stop me at {}"], add: ["capped at {}"]}
    login_email: {type: email, description: Login email, called: [email], ask: ["Email for the login?", "Your email?"], say: ["my login should be {}", "use {}", "email is {}"], add: []}
    clean_licence: {type: boolean, description: Whether the licence has no points, called: [clean licence], ask: ["Is your licence clean?", "Clean driving record?"], implied: {"yes": ["never had a ticket", "no points", "spotless record"], "no": ["I've got three points", "I was caught speeding", "one conviction"]}}
  dialogues:
    - |
      U: I'd only need a car once in a blue moon, hatchbacks mainly || plan=occasional; vehicle_types=city_car
      A: Name?
      U: Leo Marin || primary_member=Leo Marin
      A: Clean licence?
      U: got done for speeding in 2025 || clean_licence=no
    - |
      A: Your email?
      U: k underscore wood at example dot net || login_email=k_wood@example.net
      A: Name?
      U: Kim Wood, and my husband Art Wood will drive too || primary_member=Kim Wood; second_driver=Art Wood
      A: Cap?
      U: one fifty a month || monthly_limit=150
    - |
      U: its for my catering firm || plan=business
      U: vans and EVs || vehicle_types=van+electric
      U: no points ever. sign me up || clean_licence=yes || book
    - |
      U: whats regular cost || || ask
      A: £12 a month, with cheaper hours.
      U: ok that || plan=regular
      A: Most people cap at £100.
      U: half that for me || monthly_limit=50 || refuse
    - |
      U: Please swap my second driver from Jo Hart to Ravi Menon || second_driver=Ravi Menon || change
      A: Account email?
      U: tess.b@
      U: example.com || login_email=tess.b@example.com
    - |
      A: Vehicles?
      U: everything but vans || vehicle_types=city_car+electric+seven_seater
      A: Seven-seaters need you to be 25.
      U: im 23 so not those || vehicle_types=city_car+electric
      A: Cap?
      U: dont mind || monthly_limit=dontcare
    - |
      U: Main member Ann Cho, second driver Lee Park || primary_member=Ann Cho; second_driver=Lee Park
      A: The main member pays.
      U: ha, other way round then || primary_member=Lee Park; second_driver=Ann Cho
      A: Create the account?
      U: do it || || agree, book
    - |
      U: bought a car, ending my membership || || cancel
      A: Drop to occasional instead? It's free.
      U: oh alright then || plan=occasional || agree
      A: Keep the second driver?
      U: no remove them || second_driver= || refuse
    - |
      A: Which plan?
      U: I'd be in it every day for the school run with five kids, so people carriers || plan=regular; vehicle_types=seven_seater
      A: Clean record?
      U: does a parking fine count || || ask
      A: No.
      U: then yes || clean_licence=yes
- name: seniors_lunch_club
  description: Enrol an older person in a weekly lunch club.
  openers: ["I'm asking about the lunch club", "can I enrol someone in the over-65s lunches", "I'd like to join the pensioners' club"]
  slots:
    attendee: {type: text, pool: person, description: Who will attend, called: [member's name], ask: ["Who'll be coming?", "Member's name?"], say: ["it's for {}", "{} would be attending", "enrol {}"], add: ["for {}"]}
    next_of_kin: {type: text, pool: person, description: Emergency contact, called: [next of kin], ask: ["Next of kin?", "Who do we call in an emergency?"], say: ["next of kin is {}", "in an emergency ring {}", "{} is the closest family"], add: []}
    home_phone: {type: phone, description: Attendee's phone, called: [home number], ask: ["Their own number?", "Home phone?"], say: ["the home number is {}", "her landline's {}", "he's on {}"], add: []}
    kin_phone: {type: phone, description: Emergency contact's phone, called: [emergency number], ask: ["Emergency number?", "Next of kin's phone?"], say: ["the emergency number is {}", "family can be reached on {}", "if anything happens call {}"], add: []}
    diet: {type: enum, multiple: true, description: Dietary needs, called: [diet], ask: ["Dietary needs?", "Any special diet?"], say: ["meals must be {}", "she eats {}", "he needs {}"], add: [], values: {diabetic: [low sugar], soft: [easy to chew], vegetarian: [meat-free], low_salt: [low sodium]}, implied: {diabetic: ["he's on insulin"], soft: ["she's got no teeth"], vegetarian: ["she won't touch meat"]}}
    max_per_meal: {type: number, range: [3, 15], money: true, description: Most they can pay a meal, called: [price limit], ask: ["What can they pay per meal?", "Price limit?"], say: ["{} a meal at most", "the pension runs to {}", "not above {}"], add: []}
    minibus: {type: boolean, description: Whether they need collecting, called: [minibus, transport], ask: ["Need the minibus?", "Shall we collect them?"], implied: {"yes": ["she'll need picking up", "he can't get there alone", "send the bus"], "no": ["he'll walk", "I'll drive her", "no transport needed"]}}
  dialogues:
    - |
      U: It's for my mum, Vera Stone. I'm her daughter Gill Stone, so next of kin. || attendee=Vera Stone; next_of_kin=Gill Stone
      A: Numbers?
      U: Hers is 01632 960204 and mine's 07700 900158 || home_phone=01632960204; kin_phone=07700900158
      A: Minibus?
      U: She's given up driving so yes || minibus=yes
    - |
      A: Who'll be coming?
      U: myself, Arthur Penn, 91 next Tuesday || attendee=Arthur Penn
      A: Any special diet?
      U: I'm on insulin and my dentures aren't up to much || diet=diabetic+soft
      A: Shall we collect you?
      U: certainly not, I walk || minibus=no
    - |
      U: enrol joyce amadi || attendee=joyce amadi || book
      U: no meat low sodium || diet=vegetarian+low_salt
      U: five pounds a meal max || max_per_meal=5
    - |
      A: Home phone?
      U: three one two five five five oh one nine nine || home_phone=3125550199
      A: Emergency number?
      U: same, I live with him || kin_phone=3125550199
      A: Your name?
      U: Rita Gomez || next_of_kin=Rita Gomez
    - |
      U: How much is it? || || ask
      A: £4.50, or £7 with pudding and tea.
      U: He can go to the higher one. || max_per_meal=7
      A: Enrol him?
      U: I'd better ask him first. || || refuse
    - |
      U: change Stan Moss's emergency contact to Neil Moss please || attendee=Stan Moss; next_of_kin=Neil Moss || change
      A: Neil's number?
      U: 07700 900 771, no 717 || kin_phone=07700900717
      A: Anything else?
      U: doctor's told him to cut out salt || diet=low_salt
    - |
      U: low sugar and meat-free for my aunt || diet=diabetic+vegetarian
      A: Friday is fish.
      U: oh she loves fish, take the veggie off || diet=diabetic
      A: Transport?
      U: I'll run her over || minibus=no
    - |
      A: Her home number?
      U: 01632 960870 || home_phone=01632960870
      U: actually don't keep that, she can't hear the phone || home_phone=
      A: Price limit?
      U: whatever it costs || max_per_meal=dontcare
    - |
      U: Olive Kerr is moving away so won't be coming any more || attendee=Olive Kerr || cancel
      A: Stop the minibus as well?
      U: yes stop it || minibus=no || agree
      A: We'll miss her.
      U: she'll miss the bingo
- name: museum_friends_gift
  description: Buy a museum membership for someone else.
  openers: ["I'd like to give a museum membership", "can I make someone a Friend of the museum", "gift membership please"]
  slots:
    giver: {type: text, pool: person, description: Purchaser, called: [my name, giver], ask: ["Who's it from?", "Your name?"], say: ["it's from {}", "I'm {}", "{} is paying"], add: ["from {}"]}
    new_member: {type: text, pool: person, description: Who becomes a member, called: [recipient, member], ask: ["Who's it for?", "Name on the card?"], say: ["it's for {}", "the card should say {}", "make {} a member"], add: ["for {}"]}
    tier: {type: enum, description: Membership level, called: [level], ask: ["Which level?", "Solo, dual, family or student?"], say: ["the {} level", "a {} membership", "go with {}"], add: ["a {} one"], values: {solo: [individual, single], dual: [joint], family: [household], student: [under-26]}, implied: {dual: ["so she can bring a friend"], family: ["they'll take the kids"], student: ["he's at university"]}}
    interests: {type: enum, multiple: true, description: Mailing topics, called: [interests], ask: ["What are they into?", "Which topics?"], say: ["she loves {}", "he's into {}", "send news on {}"], add: [], values: {art: [paintings], archaeology: [ancient history], natural_history: [wildlife, fossils], fashion: [costume]}, implied: {natural_history: ["he's dinosaur mad"], archaeology: ["anything with mummies or Romans"]}}
    budget: {type: number, range: [30, 250], money: true, description: Most to spend, called: [budget], ask: ["Budget?", "How much do you want to spend?"], say: ["I can spend {}", "up to {}", "{} is my ceiling"], add: ["under {}"]}
    starts: {type: date, looks: ahead, description: First day of membership, called: [start date], ask: ["When should it start?", "Start date?"], say: ["start it {}", "it should begin {}", "activate it {}"], add: ["starting {}"]}
    member_email: {type: email, description: Recipient's email, called: [their email], ask: ["Their email?", "Where do we send the card?"], say: ["send it to {}", "her email is {}", "he's at {}"], add: []}
  dialogues:
    - |
      U: For Nadia Roth from Sam Roth, one where she can bring a friend || new_member=Nadia Roth; giver=Sam Roth; tier=dual
      A: Start date?
      U: her birthday, April 17 || starts=2027-04-17
      A: Her email?
      U: nadia dot r at example dot com || member_email=nadia.r@example.com
    - |
      A: Budget?
      U: 80 || budget=80
      A: Solo is 65, student 40.
      U: he's still at uni so that one || tier=student
      A: Interests?
      U: dinosaurs and romans || interests=natural_history+archaeology
    - |
      U: household membership start today || tier=family; starts=2027-03-10
      U: card in the name of Bea Lund || new_member=Bea Lund
      U: buy it || || book
    - |
      U: She loves paintings and costume || interests=art+fashion
      A: Archaeology as well?
      U: No, bores her stiff || || refuse
      A: From?
      U: Just put Maud Ellery || giver=Maud Ellery
      U: On second thoughts make it anonymous || giver=
    - |
      U: I typed the wrong email on the gift I bought || || change
      A: What should it be?
      U: t o m nine at example dot org || member_email=tom9@example.org
      A: tom5@example.org?
      U: nine not five || || refuse
    - |
      U: does family cover 3 children || || ask
      A: Up to four, for $140.
      U: I didnt want to go over 120 || budget=120
      A: Dual is $100.
      U: no, family, I'll stretch to 140 || tier=family; budget=140 || refuse
    - |
      A: Who's it for?
      U: honestly it's a present to myself. Ed Quill || new_member=Ed Quill; giver=Ed Quill
      A: Level?
      U: just me || tier=solo
      A: Start?
      U: first of next month || starts=2027-04-01
    - |
      A: Shall it start Monday?
      U: the day after || starts=2027-03-16 || refuse
      A: Topics?
      U: fossils || interests=natural_history
      U: art too || interests=natural_history+art
    - |
      U: Turns out Ines Pardo is already a member, cancel my gift || new_member=Ines Pardo || cancel
      A: We could give it to someone else.
      U: Oh good, Rui Pardo then || new_member=Rui Pardo || agree, change
      A: Start date?
      U: Any time || starts=dontcare
- name: trade_union_join
  description: Join a trade union.
  openers: ["I want to join the union", "how do I sign up as a member", "my colleague said I should join"]
  slots:
    full_name: {type: text, pool: person, description: New member, called: [name], ask: ["Full name?", "Who's joining?"], say: ["I'm {}", "the name's {}", "register me as {}"], add: []}
    recruited_by: {type: text, pool: person, description: Member who referred them, called: [referrer, rep], ask: ["Who referred you?", "Who told you about us?"], say: ["{} sent me", "my rep is {}", "credit {} for the referral"], add: ["on the advice of {}"]}
    employer: {type: text, pool: company, description: Employer, called: [employer], ask: ["Who do you work for?", "Employer?"], say: ["I work for {}", "I'm employed by {}", "my job's with {}"], add: ["at {}"]}
    rate: {type: enum, description: Subscription band, called: [band, rate], ask: ["Full time, part time, apprentice or retired?", "Which band?"], say: ["I'm {}", "the {} rate", "put me as {}"], add: [], values: {FULL_TIME: [full time], PART_TIME: [part time], APPRENTICE: [trainee], RETIRED: [pensioner]}, implied: {FULL_TIME: ["I do forty hours"], PART_TIME: ["I only work mornings"], APPRENTICE: ["I'm still learning the trade"]}}
    benefits: {type: enum, multiple: true, description: Optional benefits, called: [benefits], ask: ["Any optional benefits?", "Which extras?"], say: ["opt me into {}", "I want {}", "include {}"], add: ["with {}"], values: {legal: [legal cover], sick_pay: [sickness benefit], magazine: [the journal], discounts: [shopping offers]}, implied: {legal: ["I may need a lawyer"], sick_pay: ["I want something coming in if I'm ill"]}}
    max_dues: {type: number, range: [3, 40], money: true, description: Highest monthly dues, called: [dues limit], ask: ["Most you can pay monthly?", "Limit on dues?"], say: ["{} a month is my limit", "I can manage {}", "dues under {}"], add: []}
    personal_email: {type: email, description: Non-work email, called: [email], ask: ["Personal email?", "An email outside work?"], say: ["my own email is {}", "contact me at {}", "write to {}"], add: []}
  dialogues:
    - |
      U: Carl Ibe, forty hours a week at Redway Logistics. Mo Farrell sent me || full_name=Carl Ibe; rate=FULL_TIME; employer=Redway Logistics; recruited_by=Mo Farrell
      A: Benefits?
      U: way things are going I'll need a lawyer || benefits=legal
      A: Join now?
      U: yes || || agree, book
    - |
      A: Email?
      U: l.shaw@work.example.com || personal_email=l.shaw@work.example.com
      A: Your employer can read that one.
      U: oh use lizzy eighty two at example dot net || personal_email=lizzy82@example.net
      A: Hours?
      U: two days a week || rate=PART_TIME
    - |
      U: first year trainee || rate=APPRENTICE
      U: cant do more than 6 a month || max_dues=6
      U: just the discounts || benefits=discounts
    - |
      U: Will my boss Alan Speed find out? || || ask
      A: Not from us. Employer?
      U: Crown Bakeries || employer=Crown Bakeries
      A: Name?
      U: Let me sleep on it actually || || refuse
    - |
      A: Extras?
      U: legal, sick pay and the journal || benefits=legal+sick_pay+magazine
      A: That's 22 a month.
      U: needs to be under 20, lose the journal || max_dues=20; benefits=legal+sick_pay
      A: 19. OK?
      U: grand || || agree
    - |
      U: I've stopped work for good and need my membership changed || rate=RETIRED || change
      A: Name?
      U: Brenda Okoro || full_name=Brenda Okoro
      A: Keep the employer on file?
      U: No, clear it || employer= || refuse
    - |
      A: Who referred you?
      U: Tom Vance, or really it was Lia Chen || recruited_by=Lia Chen
      A: And you are?
      U: Yusuf Acar || full_name=Yusuf Acar
      A: Limit on dues?
      U: not bothered || max_dues=dontcare
    - |
      U: I was at Northgate Foods but I'm with Pell Engineering now || employer=Pell Engineering
      A: Full or part time?
      U: the former || rate=FULL_TIME
      A: Add sickness benefit?
      U: yeah good idea || benefits=sick_pay || agree
    - |
      U: cancel my application || || cancel
      A: Email?
      U: dan hyphen k at
      U: example dot com || personal_email=dan-k@example.com
- name: tool_library_membership
  description: Join a neighbourhood tool-lending library.
  openers: ["I'd like to join the tool library", "can anyone sign up to borrow tools", "new member here"]
  slots:
    borrower: {type: text, pool: person, description: New member, called: [my name], ask: ["Your name?", "Name for the card?"], say: ["I'm {}", "the card's for {}", "sign up {}"], add: ["for {}"]}
    guarantor: {type: text, pool: person, description: Someone who vouches for them, called: [guarantor, reference], ask: ["Who can vouch for you?", "Guarantor?"], say: ["{} will vouch for me", "my reference is {}", "{} is my guarantor"], add: []}
    categories: {type: enum, multiple: true, description: Kinds of tool wanted, called: [categories], ask: ["What will you borrow?", "Which categories?"], say: ["I'll borrow {}", "mainly {}", "I need access to {}"], add: ["for {}"], values: {garden: [garden tools], power_tools: [drills, power tools], decorating: [painting gear], ladders: [steps]}, implied: {garden: ["my hedge is out of control"], ladders: ["I can't reach my gutters"], decorating: ["I'm wallpapering the hall"]}}
    fee_limit: {type: number, range: [10, 100], money: true, description: Most for the yearly fee, called: [fee limit], ask: ["Most you'd pay a year?", "Yearly fee limit?"], say: ["{} a year at most", "I'd pay up to {} to join", "keep the fee below {}"], add: []}
    deposit_limit: {type: number, range: [20, 200], money: true, description: Most for the deposit, called: [deposit limit], ask: ["How much deposit could you leave?", "Deposit limit?"], say: ["I can leave {} as a deposit", "hold up to {} on my card", "deposit no more than {}"], add: []}
    sms: {type: phone, description: Number for reminders, called: [mobile], ask: ["Mobile for reminders?", "Number to text?"], say: ["text {}", "reminders to {}", "my mobile is {}"], add: []}
    volunteer: {type: boolean, description: Whether they will help out, called: [volunteering], ask: ["Would you volunteer?", "Can you help on the desk?"], implied: {"yes": ["happy to do a shift", "I'd love to help out", "put me on the rota"], "no": ["I've no spare time", "just borrowing", "leave me off the rota"]}}
  dialogues:
    - |
      U: hedge is out of control and I can't reach the gutters || categories=garden+ladders
      A: We can help. Name?
      U: Will Tate, my neighbour Sue Amis is a member and will vouch || borrower=Will Tate; guarantor=Sue Amis
      A: Volunteer?
      U: not with three kids || volunteer=no
    - |
      A: Fee limit?
      U: 30 for the fee and I could leave 75 deposit || fee_limit=30; deposit_limit=75
      A: It's 20 if you do a shift.
      U: put me on the rota then || volunteer=yes || agree
      A: Mobile?
      U: oh double seven double oh nine double oh three two eight || sms=07700900328
    - |
      U: drills and painting gear || categories=power_tools+decorating
      U: marta silva || borrower=marta silva
      U: 503 555 0116 sign me up || sms=5035550116 || book
    - |
      U: Is the deposit always 100? || || ask
      A: 50 without power tools.
      U: 50 then, and garden tools only || deposit_limit=50; categories=garden
      A: Yearly fee limit?
      U: The same || fee_limit=50
    - |
      A: Guarantor?
      U: Ian Blake || guarantor=Ian Blake
      A: It can't be someone you live with.
      U: scrub him, I'll find someone || guarantor=
      A: Submit without?
      U: no I'll wait || || refuse
    - |
      U: can you add ladders to my membership || categories=ladders || change
      A: Name?
      U: Geoff Hurd, with a G || borrower=Geoff Hurd
      A: Still on 07700 900450?
      U: yep || sms=07700900450 || agree
    - |
      U: Signing up my son Theo Grant, and I'll be guarantor, Alice Grant || borrower=Theo Grant; guarantor=Alice Grant || book
      A: Categories?
      U: All four || categories=garden+power_tools+decorating+ladders
      U: Not power tools, come to think of it || categories=garden+decorating+ladders
    - |
      A: Fees are 15, 35 or 60, as you can afford.
      U: middle || fee_limit=35
      A: Deposit?
      U: whatever you need || deposit_limit=dontcare
      A: All set to join?
      U: yes!! || || agree, book
    - |
      U: moving to Spain on the 30th so close my account || || cancel
      A: Name?
      U: Rob Neale || borrower=Rob Neale
      A: Closed.
      U: know how to say spanner in spanish || || off_topic
- name: ballroom_social_enrolment
  description: Enrol in a term of social dance evenings.
  openers: ["we'd like to join the dance club", "can I enrol for ballroom nights", "thinking of taking up dancing"]
  slots:
    dancer: {type: text, pool: person, description: Person enrolling, called: [my name], ask: ["Your name?", "Who's enrolling?"], say: ["I'm {}", "enrol me as {}", "my name's {}"], add: []}
    partner: {type: text, pool: person, description: Dance partner, called: [partner], ask: ["Partner's name?", "Who will you dance with?"], say: ["I'll dance with {}", "my partner is {}", "{} is coming with me"], add: ["with {}"]}
    styles: {type: enum, multiple: true, description: Dances chosen, called: [dances, styles], ask: ["Which dances?", "What styles?"], say: ["we fancy {}", "put us down for {}", "I want to do {}"], add: ["for {}"], values: {waltz: [the waltz], tango: [argentine tango], salsa: [cuban salsa], swing: [lindy hop, jive], foxtrot: [slow fox]}}
    level: {type: enum, description: Experience, called: [level], ask: ["What level?", "Danced before?"], say: ["I'm {}", "the {} group", "we're about {}"], add: ["at {} level"], values: {beginner: [novice], improver: [intermediate], advanced: [expert]}, implied: {beginner: ["I've two left feet"], improver: ["we know the basic steps"], advanced: ["I used to compete"]}}
    first_night: {type: date, looks: ahead, description: First evening attended, called: [start date], ask: ["When will you start?", "First night?"], say: ["we'll start {}", "first one would be {}", "I can begin {}"], add: ["from {}"]}
    termBudget: {type: number, range: [40, 250], money: true, description: Most per term, called: [budget], ask: ["Budget per term?", "Most you'd spend?"], say: ["up to {} a term", "{} is the most we'd pay", "within {}"], add: ["for under {}"]}
    contactEmail: {type: email, description: Email address, called: [email], ask: ["Email?", "Where shall we send details?"], say: ["details to {}", "my address is {}", "email {}"], add: []}
  dialogues:
    - |
      U: My wife and I have never danced a step. Waltz and foxtrot, please. || level=beginner; styles=waltz+foxtrot
      A: Names?
      U: I'm Harold Finn, she's June Finn. || dancer=Harold Finn; partner=June Finn
      A: Start on the 18th or 25th?
      U: The first. || first_night=2027-03-18
    - |
      A: Danced before?
      U: competed for 9 years || level=advanced
      A: Partner?
      U: pair me with anyone || partner=dontcare
      A: Email?
      U: v dot orlova at example dot org || contactEmail=v.orlova@example.org
    - |
      U: salsa from monday || styles=salsa; first_night=2027-03-15
      U: and lindy hop || styles=salsa+swing
      U: 90 a term max || termBudget=90
    - |
      U: is tango hard || || ask
      A: Fine if you know the basics.
      U: we do, so lets try it || level=improver; styles=tango
      A: Enrol you both?
      U: yes || || agree, book
    - |
      U: I'm enrolled with Chris Bay but we've split up, take him off || partner= || change
      A: Of course. Your name?
      U: Elena Moss || dancer=Elena Moss
      A: A new partner?
      U: my friend Jo Adeyemi || partner=Jo Adeyemi
    - |
      A: Styles?
      U: jive and waltz || styles=swing+waltz
      A: Waltz is full.
      U: what else have you got || || another
      A: Foxtrot or salsa.
      U: foxtrot in its place || styles=swing+foxtrot
    - |
      A: First night?
      U: april 6, no we're away, a week after || first_night=2027-04-13
      A: Budget?
      U: hundred and twenty || termBudget=120
      A: Advanced group?
      U: goodness no, novice || level=beginner || refuse
    - |
      U: twisted my ankle, have to cancel the term || || cancel
      A: Email?
      U: bigal@example.com || contactEmail=bigal@example.com
      A: Or defer to 4 May?
      U: oh thats better yes || first_night=2027-05-04 || agree, change
    - |
      U: Pia Lang, intermediate, with Otto Lang || dancer=Pia Lang; level=improver; partner=Otto Lang
      A: It's £140 a term.
      U: hm we'd said 100 at most || termBudget=100
      A: Go ahead anyway?
      U: not today || || refuse
