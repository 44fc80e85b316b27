# Model-written and model-labelled.
- name: podiatry_visit
  description: Book, move or cancel a visit to a foot clinic.
  openers: ["I need someone to look at my feet", "can I get a chiropody appointment", "hi is this the foot clinic"]
  slots:
    patient: {type: text, pool: person, description: Person being treated, called: [patient, patient's name], ask: ["Who is the patient?", "Whose feet are we seeing?"], say: ["the patient is {}", "it's for my mother, {}", "{} needs the treatment"], add: ["for {}"]}
    podiatrist: {type: text, pool: first_name, description: Preferred clinician, called: [podiatrist, chiropodist], ask: ["Anyone you'd like to see?", "Which podiatrist?"], say: ["I usually see {}", "put me in with {}", "{} did them last time and I'd like the same"], add: ["with {}"]}
    complaints: {type: text, multiple: true, description: Foot problems, called: [problems, symptoms], ask: ["What's the trouble?", "What needs looking at?"], say: ["I'm suffering with {}", "the trouble is {}", "she's got {}"], add: ["about {}"], values: [corns, ingrown toenail, cracked heels, verruca, pain under the arch, bunion, numb toes, thick yellow nails, blister that won't heal]}
    day: {type: date, looks: ahead, description: Appointment date, called: [day, date], ask: ["Which day suits?", "When can you come?"], say: ["I can come {}", "{} is my free day", "let's do {}"], add: ["on {}"]}
    slot_time: {type: time, hours: [8, 18], description: Appointment time, called: [time], ask: ["What time?", "And roughly when in the day?"], say: ["I could be there at {}", "{} would suit", "make it {}"], add: ["at {}"]}
    diabetic: {type: boolean, description: Patient has diabetes, called: [diabetes], ask: ["Is the patient diabetic?", "Any diabetes?"], implied: {"yes": ["I'm type 2", "she's on insulin", "I take metformin for my sugars"], "no": ["not diabetic", "my blood sugar's normal", "no diabetes"]}}
    setting: {type: enum, description: Where the visit happens, called: [place], ask: ["Clinic or home visit?", "Where should we see you?"], say: ["I'd like a {} appointment", "make it a {} one", "a {} visit is best"], add: [], values: {clinic: [surgery, in-clinic], home: [domiciliary, call-out]}, implied: {clinic: ["I'll come to you"], home: ["she's housebound", "you'd have to come to us"]}}
  dialogues:
    - |
      U: My dad Walter Okoro has corns and cracked heels and he can't leave the house, could you book him in || patient=Walter Okoro; complaints=corns+cracked heels; setting=home || book
      A: Of course. Is he diabetic?
      U: he injects insulin twice a day || diabetic=yes
      A: Bev does the rounds on Monday, Sanjay on Tuesday.
      U: The Tuesday chap please || podiatrist=Sanjay; day=2027-03-16
    - |
      A: Foot clinic.
      U: need to shift my appointment to friday || day=2027-03-12 || change
      A: 9:20 or 3:40?
      U: neither, anything at lunch? || || another
      A: 12:50 with Colm.
      U: perfect || slot_time=12:50; podiatrist=Colm || agree
    - |
      U: ingrown toenail || complaints=ingrown toenail
      U: also a verruca come to think of it || complaints=ingrown toenail+verruca
      U: tomorrow at 4, don't mind who || day=2027-03-11; slot_time=16:00; podiatrist=dontcare
    - |
      U: Hello, this is Ann Pryce, I'm ringing to cancel for my husband Geraint Pryce || patient=Geraint Pryce || cancel
      A: Is that the one on 18 March at 11?
      U: That's the one. || day=2027-03-18; slot_time=11:00 || agree
      A: Would he like to rebook?
      U: Not for now, he's in hospital till the 25th || || refuse
    - |
      A: What's troubling you?
      U: no pain as such, just numb toes and a sort of burning at night || complaints=numb toes+burning at night
      A: Do you have diabetes?
      U: got tested in January, all clear || diabetic=no
      A: Can you come in to us?
      U: sure I'm only 5 minutes away || setting=clinic || agree
    - |
      U: does Maria still work thursdays? || || ask
      A: She left, I'm afraid. Hugh has her patients.
      U: oh shame. Hugh it is then, for a bunion || podiatrist=Hugh; complaints=bunion
      A: Tomorrow?
      U: the day after || day=2027-03-12 || another
    - |
      A: So Iris Tanaka, hard skin and heel pain, Monday at 10?
      U: all right except the heel pain has gone || patient=Iris Tanaka; complaints=hard skin; day=2027-03-15; slot_time=10:00
      A: Noted.
      U: could we go half an hour later || slot_time=10:30
      U: great, book it || || book
    - |
      U: how much extra is a home visit || || ask
      A: Twenty pounds.
      U: I'll drive her over then. its my aunt, Noor Haddad || setting=clinic; patient=Noor Haddad
      A: What does she need?
      U: thick nails, swollen ankle, and she's type 1 if that matters || complaints=thick nails+swollen ankle; diabetic=yes
    - |
      U: with Petra on the 22nd pls || podiatrist=Petra; day=2027-03-22
      A: Petra's full that day.
      U: forget Petra, the date matters more || podiatrist=
      A: Name?
      U: Lee Garvey. 8.30 if poss || patient=Lee Garvey; slot_time=08:30
- name: move_outpatient_appointment
  description: Rearrange a hospital outpatient appointment.
  openers: ["I can't make my hospital appointment", "need to rearrange a clinic date", "calling about the appointment letter you sent"]
  slots:
    hospitalNo: {type: text, code: ["A#######", "AA-#####"], description: Hospital number on the letter, called: [hospital number, reference], ask: ["What's the hospital number?", "Reference on the letter?"], say: ["the letter says {}", "hospital number {}", "my reference is {}"], add: []}
    consultant: {type: text, pool: person, description: Consultant in charge, called: [consultant, specialist], ask: ["Who is the consultant?", "Whose clinic is it?"], say: ["I'm under {}", "the consultant is {}", "it's in the clinic run by {}"], add: ["with {}"]}
    dept: {type: enum, description: Department, called: [department, clinic], ask: ["Which department?", "What clinic is it?"], say: ["it's in {}", "I'm a patient of {}", "the letter is from {}"], add: ["in {}"], values: {cardiology: [the heart clinic], ENT: [ear nose and throat], orthopaedics: [ortho, the fracture clinic], neurology: [neuro]}, implied: {cardiology: ["it's my pacemaker check"], ENT: ["it's about my tonsils"], orthopaedics: ["it's for my new hip"], neurology: ["it's my epilepsy review"]}}
    oldDate: {type: date, looks: ahead, description: Date currently booked, called: [current date, original date], ask: ["When is it at the moment?", "What date is on the letter?"], say: ["I'm currently down for {}", "it was meant to be {}", "the one I've got is {}"], add: []}
    newDate: {type: date, looks: ahead, description: Date wanted instead, called: [new date], ask: ["When would you like instead?", "What date should I move it to?"], say: ["move it to {}", "I could do {} instead", "the new date should be {}"], add: []}
    newTime: {type: time, hours: [8, 17], description: Time wanted, called: [time], ask: ["What time?", "Which time suits?"], say: ["{} is easier", "I can get there for {}", "try {}"], add: []}
    reasons: {type: text, multiple: true, description: Why it is being moved, called: [reason], ask: ["May I ask why?", "What's the reason for moving?"], say: ["it's because of {}", "put the reason as {}", "the problem is {}"], add: ["because of {}"], values: [train strike, jury service, work, chest infection, no childcare, family funeral, night shifts, holiday abroad]}
    short_notice: {type: boolean, description: Join the short-notice list, called: [cancellation list], ask: ["Shall I add you to the short-notice list?", "Could you take a last-minute slot?"], implied: {"yes": ["ring me if anyone drops out", "I can come at an hour's warning", "put me on the cancellation list"], "no": ["I need plenty of warning", "no last-minute slots", "I can't just drop everything"]}}
  dialogues:
    - |
      U: I have a pacemaker check on the 16th but I've got jury service, can it go to the 30th || dept=cardiology; oldDate=2027-03-16; reasons=jury service; newDate=2027-03-30 || change
      A: Hospital number?
      U: K4471902 || hospitalNo=K4471902
      A: On the 30th I have 9:15, 11:00 or 14:30.
      U: middle one || newTime=11:00
    - |
      A: Outpatients.
      U: my son's due to see Dr Amin Farouk tomorrow and we can't come || consultant=Amin Farouk; oldDate=2027-03-11 || change
      A: May I ask why?
      U: chickenpox, and no car this week either || reasons=chickenpox+no car
      A: Two weeks later, same weekday?
      U: yes that should do || newDate=2027-03-25 || agree
    - |
      U: RB-20318, ortho || hospitalNo=RB-20318; dept=orthopaedics
      U: from friday to monday || oldDate=2027-03-12; newDate=2027-03-15 || change
      U: any time. and call me if something frees up sooner || newTime=dontcare; short_notice=yes
    - |
      U: if I postpone do I go to the back of the queue? I've waited 14 weeks || || ask
      A: No. The next is 6 April.
      U: nothing in March? || || another
      A: 31 March at 8:40.
      U: early but ok || newDate=2027-03-31; newTime=08:40 || agree
    - |
      A: Moving neurology from 17 March to 24 March, correct?
      U: No, it's the 18th I've got now. The rest is right || dept=neurology; oldDate=2027-03-18; newDate=2027-03-24 || refuse
      A: Short-notice list?
      U: I live three hours away so no || short_notice=no
      A: Consultant?
      U: Was Helen Voss but now it's Tom Adeyemi || consultant=Tom Adeyemi
    - |
      U: Please cancel my mother's sinus appointment on 19 March || dept=ENT; oldDate=2027-03-19 || cancel
      A: We could move it rather than discharge her.
      U: Oh, yes, move it. April 9th? || newDate=2027-04-09 || agree, change
      A: Reason?
      U: Family wedding || reasons=Family wedding
    - |
      A: Why can't you attend?
      U: train strike and work || reasons=train strike+work
      A: The strike was called off today.
      U: ha, just work then || reasons=work
      U: could do the 23rd at 2 || newDate=2027-03-23; newTime=14:00
    - |
      U: number's M5520871 sorry M5520817 || hospitalNo=M5520817
      A: I see two, neurology and cardiology.
      U: the second || dept=cardiology
      A: That's Monday 15th. Move it?
      U: yep, push it back a day || oldDate=2027-03-15; newDate=2027-03-16 || agree, change
    - |
      U: can I swap to 26 march at ten || newDate=2027-03-26; newTime=10:00 || change
      A: That's Good Friday, we're shut.
      U: scrap that date then, I'll check my diary || newDate=
      A: Shall I offer you Thursday?
      U: not yet thanks. it's with Grace Lindqvist by the way || consultant=Grace Lindqvist || refuse
- name: branch_adviser_meeting
  description: See an adviser at a bank.
  openers: ["I'd like to sit down with someone at the bank", "can I see an adviser", "need an appointment with a banker"]
  slots:
    customer_name: {type: text, pool: person, description: Account holder attending, called: [my name, customer], ask: ["Your name?", "Who is the account holder?"], say: ["I'm {}", "the account holder is {}", "book it under {}"], add: []}
    adviser_name: {type: text, pool: person, description: Adviser requested, called: [adviser, banker], ask: ["Any particular adviser?", "Who would you like to meet?"], say: ["I've been dealing with {}", "I want to see {}", "{} told me to book in with her"], add: ["with {}"]}
    topics: {type: text, multiple: true, description: What to discuss, called: [topics, agenda], ask: ["What's it about?", "What would you like to cover?"], say: ["I want to go over {}", "it's regarding {}", "we need to talk about {}"], add: ["about {}"], values: [remortgaging, overdraft, power of attorney, joint account, inheritance, college savings, business loan, closing my late father's account]}
    channel: {type: enum, description: How the meeting is held, called: [format], ask: ["In branch, phone or video?", "How would you like to meet?"], say: ["let's do it {}", "I'd rather meet {}", "{} works best"], add: ["{}"], values: {IN_BRANCH: [in person, face to face], PHONE: [by phone], VIDEO: [by video, on camera]}, implied: {IN_BRANCH: ["I'll pop in"], PHONE: ["just ring me"], VIDEO: ["send me a Zoom link"]}}
    meeting_date: {type: date, looks: ahead, description: Day of the meeting, called: [date], ask: ["Which day?", "What date works?"], say: ["I'm off work {}", "schedule it for {}", "{} is good"], add: ["for {}"]}
    start: {type: time, hours: [9, 17], description: Start time, called: [time], ask: ["What time?", "Starting when?"], say: ["start at {}", "I'm free from {}", "{} suits"], add: ["at {}"]}
    confirm_to: {type: email, description: Where the confirmation goes, called: [email], ask: ["Email for the confirmation?", "Where do I send the invite?"], say: ["send the invite to {}", "my email is {}", "confirm to {}"], add: []}
  dialogues:
    - |
      U: Hi, Dana Whitlock here. Could I book with Owen Marsh about remortgaging? || customer_name=Dana Whitlock; adviser_name=Owen Marsh; topics=remortgaging || book
      A: In branch or remote?
      U: Teams if you have it || channel=VIDEO
      A: Email?
      U: dana dot w at example dot com || confirm_to=dana.w@example.com
    - |
      A: What would you like to cover?
      U: overdraft, car loan and travel insurance || topics=overdraft+car loan+travel insurance
      A: We only have time for two.
      U: drop the last one || topics=overdraft+car loan
      A: Friday at 3?
      U: friday yes but 4 || meeting_date=2027-03-12; start=16:00 || another
    - |
      U: cancel my 2pm tomorrow || start=14:00; meeting_date=2027-03-11 || cancel
      A: Name?
      U: Felix Obuya || customer_name=Felix Obuya
      A: With Rita Sandhu?
      U: yeah her || adviser_name=Rita Sandhu || agree
    - |
      U: I'm booking for my grandmother Edith Crane, she wants to set up power of attorney || customer_name=Edith Crane; topics=power of attorney || book
      U: she won't do phones, we'll come in || channel=IN_BRANCH
      U: whoever's free on the 17th || adviser_name=dontcare; meeting_date=2027-03-17
    - |
      U: is the 4.5% saver still going || || ask
      A: Until 31 March. Want to discuss it?
      U: yes, savings and my pension || topics=savings+pension || agree
      A: Jo Baptiste can phone you, or Neil Kerr can see you here.
      U: the call please || adviser_name=Jo Baptiste; channel=PHONE
    - |
      U: Running late, can my meeting be 11:30 instead of 10:30 today? || start=11:30; meeting_date=2027-03-10 || change
      A: Yes, with Carl Dunn.
      U: Anyone but him, we didn't get on || || another
      A: Mei Fong?
      U: Great || adviser_name=Mei Fong || agree
    - |
      A: Where do I send the invite?
      U: t.ruiz88
      U: @example.org || confirm_to=t.ruiz88@example.org
      A: And it's about a business loan?
      U: no, business account actually || topics=business account || refuse
    - |
      U: inheritance. monday 9am. face to face || topics=inheritance; meeting_date=2027-03-15; start=09:00; channel=IN_BRANCH
      A: Sorry for your loss.
      U: thanks, she was 94, good innings || || off_topic
      U: add gifts to the kids to the agenda || topics=inheritance+gifts to the kids
    - |
      A: I have Sam Petrov, video, 18 March at 1pm. Confirm?
      U: my camera's bust, just ring me. otherwise fine || customer_name=Sam Petrov; channel=PHONE; meeting_date=2027-03-18; start=13:00
      A: Shall I book it?
      U: hang on let me ask my wife || || refuse
      U: ok go ahead || || book
- name: baby_clinic
  description: Appointment with a health visitor for a baby.
  openers: ["I'd like the health visitor to see my baby", "can I book the baby clinic", "need an appointment for my little one"]
  slots:
    baby: {type: text, pool: first_name, description: Baby's first name, called: [baby's name], ask: ["What's baby called?", "Baby's name?"], say: ["the baby is {}", "my daughter's called {}", "it's for little {}"], add: ["for {}"]}
    nurse: {type: text, pool: first_name, description: Health visitor wanted, called: [health visitor, nurse], ask: ["Who's your health visitor?", "Which nurse would you like?"], say: ["our health visitor is {}", "we'd like to see {}", "book us with {}"], add: ["with {}"]}
    dob: {type: date, looks: back, description: Baby's date of birth, called: [birth date], ask: ["When was baby born?", "Date of birth?"], say: ["he was born {}", "I gave birth {}", "she arrived {}"], add: []}
    visit_on: {type: date, looks: ahead, description: Appointment day, called: [appointment day], ask: ["When can you come?", "Which day for the visit?"], say: ["we can come {}", "I'll bring her {}", "book the visit for {}"], add: ["on {}"]}
    at: {type: time, hours: [9, 16], description: Appointment time, called: [time], ask: ["What time?", "When in the day?"], say: ["{} fits round naps", "we'll be there at {}", "say {}"], add: ["at {}"]}
    worries: {type: text, multiple: true, description: Parent's concerns, called: [worries, concerns], ask: ["Any worries?", "What would you like checked?"], say: ["I'm worried about {}", "we're struggling with {}", "he's had {}"], add: ["about {}"], values: [colic, reflux, cradle cap, slow weight gain, sticky eye, nappy rash, waking every hour, trouble latching]}
    feeding: {type: enum, description: How baby is fed, called: [feeding], ask: ["How is baby fed?", "Breast, formula or both?"], say: ["she's {} fed", "he's been {} fed from birth", "put down {} fed"], add: [], values: {breast: [exclusively breast], formula: [bottle], mixed: [combi, combination]}, implied: {breast: ["I'm only nursing"], formula: ["he's on Aptamil"], mixed: ["I nurse and top up with a bottle"]}}
    first_child: {type: boolean, description: First baby in the family, called: [first baby], ask: ["Is this your first?", "First baby?"], implied: {"yes": ["we're new parents", "she's our first", "I've never done this before"], "no": ["he's my third", "his big sister never had this", "not my first"]}}
  dialogues:
    - |
      U: hi Arlo has reflux and a sticky eye, can Denise see him friday || baby=Arlo; worries=reflux+sticky eye; nurse=Denise; visit_on=2027-03-12
      A: Yes. When was he born?
      U: feb 2nd || dob=2027-02-02
      A: How is he fed?
      U: SMA, about 6 bottles a day || feeding=formula
    - |
      U: Sorry, we have to miss today, her brother's off school sick. Can we come a week today? || first_child=no; visit_on=2027-03-17 || change
      A: Baby's name?
      U: Zainab || baby=Zainab
      A: 10:15 or 13:45?
      U: she naps after lunch so the first || at=10:15
    - |
      U: born a week ago today, our first, bit lost tbh || dob=2027-03-03; first_child=yes
      U: trouble latching mainly || worries=trouble latching
      U: and jaundice maybe. can we come tomorrow || worries=trouble latching+jaundice; visit_on=2027-03-11
    - |
      A: Is it for Poppy?
      U: no her twin, Wren || baby=Wren || refuse
      A: Any fever or rash?
      U: no fever. rash yes, and crying after feeds || worries=rash+crying after feeds
      A: Kath at 2 today?
      U: yes please || nurse=Kath; at=14:00; visit_on=2027-03-10 || agree
    - |
      U: I'm Theo's grandma, his mum asked me to cancel Monday || baby=Theo; visit_on=2027-03-15 || cancel
      A: Who was it with?
      U: Lorna, no, Laura || nurse=Laura
      A: Cancelled.
      U: Lovely. Bitter out, isn't it || || off_topic
    - |
      U: is 4 feeds a night normal at 10 weeks || || ask
      A: It can be. Breast or bottle?
      U: me in the day, formula at bedtime || feeding=mixed
      A: Want to come in?
      U: yeah book us about sleep, any day || worries=sleep; visit_on=dontcare || agree, book
    - |
      A: I have colic and cradle cap noted.
      U: keep the colic but swap the other for constipation || worries=colic+constipation
      A: Born 14 January?
      U: the day before || dob=2027-01-13 || refuse
      U: and not Sue please, we want Imogen || nurse=Imogen
    - |
      U: weigh in for Mateo on the 23rd at half nine || baby=Mateo; visit_on=2027-03-23; at=09:30; worries=weigh in
      A: That's gone. 3:30?
      U: no thats pickup for my older two || first_child=no; at= || refuse
      A: 11?
      U: 👍 || at=11:00 || agree
    - |
      A: Baby's name and birthday?
      U: Noelle, Christmas Day, hence the name || baby=Noelle; dob=2026-12-25
      A: Concerns?
      U: Flat spot on her head. Feeding's fine, she's never had a bottle. || worries=Flat spot on her head; feeding=breast
      A: Preferred nurse?
      U: They're all nice, any || nurse=dontcare
- name: tattoo_sitting
  description: Book or change a sitting at a tattoo studio.
  openers: ["looking to get some ink", "can I book a tattoo", "hey do you have any sittings free"]
  slots:
    client: {type: text, pool: person, description: Person being tattooed, called: [name], ask: ["Your name?", "Who's getting tattooed?"], say: ["my name's {}", "{} is the one getting it", "client is {}"], add: []}
    artist: {type: text, pool: first_name, description: Artist requested, called: [artist], ask: ["Which artist?", "Who do you want to do it?"], say: ["I want {} to do it", "I love the work {} does", "book me with {}"], add: ["with {}"]}
    motifs: {type: text, multiple: true, description: Elements of the design, called: [design], ask: ["What's the design?", "What do you want in it?"], say: ["the design has {}", "I'm thinking {}", "it should include {}"], add: ["of {}"], values: [swallow, peonies, compass, koi carp, roman numerals, snake round a dagger, crescent moon, paw print]}
    placement: {type: enum, description: Body area, called: [placement, spot], ask: ["Where on the body?", "Placement?"], say: ["on my {}", "it's going on the {}", "{} is the spot"], add: ["on my {}"], values: {arm: [forearm, bicep], leg: [calf, thigh], back: [shoulder blade, spine], chest: [sternum, pec]}, implied: {arm: ["it's to finish my sleeve"], leg: ["just above the knee"], chest: ["right over my heart"]}}
    sitting_date: {type: date, looks: ahead, description: Day of the sitting, called: [date], ask: ["What day?", "When do you want to sit?"], say: ["I can sit {}", "{} is my day off", "get me in {}"], add: ["on {}"]}
    hrs: {type: integer, range: [1, 7], unit: hours, description: Hours booked, called: [length], ask: ["How many hours?", "How long a sitting?"], say: ["block out {} hours", "I can manage {} hours", "it should take {} hours"], add: []}
    deposit: {type: number, range: [20, 200], money: true, description: Deposit paid, called: [deposit], ask: ["How much deposit?", "What can you put down?"], say: ["I'll put down {}", "deposit of {}", "I paid {} up front"], add: []}
    coverUp: {type: boolean, description: Covers an older tattoo, called: [cover-up], ask: ["Is it a cover-up?", "Going over old ink?"], implied: {"yes": ["it has to hide my ex's name", "it's a cover-up", "there's an old one underneath"], "no": ["it's bare skin", "this is my first tattoo", "nothing to cover"]}}
  dialogues:
    - |
      U: want a moth and ferns on my thigh, first tattoo so be gentle || motifs=moth+ferns; placement=leg; coverUp=no
      A: Juno does fine line, Rex does traditional.
      U: fine line for sure || artist=Juno
      A: She'd need three hours.
      U: ok || hrs=3 || agree
    - |
      U: gotta move my session with Kai, sunburnt. 27th? || artist=Kai; sitting_date=2027-03-27 || change
      A: Name?
      U: Bree Donnelly, I paid 60 already || client=Bree Donnelly; deposit=60
      U: does that carry over || || ask
    - |
      A: What's the design?
      U: anchor, rope, two gulls || motifs=anchor+rope+two gulls
      A: Where?
      U: forearm, over a wonky star I got at 18 || placement=arm; coverUp=yes
      U: lose the rope actually || motifs=anchor+two gulls
    - |
      U: Booking a present for my brother Niall Shaw || client=Niall Shaw || book
      A: Deposit is 50 or 100.
      U: The bigger one || deposit=100
      A: Artist?
      U: No idea, you pick. Saturday though || artist=dontcare; sitting_date=2027-03-13
    - |
      U: cancel sunday pls, Omar Reyes || sitting_date=2027-03-14; client=Omar Reyes || cancel
      A: You'd lose the 80 deposit. Go ahead?
      U: ugh no wait || || refuse
      U: move it a week later instead || sitting_date=2027-03-21 || change
    - |
      U: tiger between the shoulder blades || motifs=tiger; placement=back
      U: 4 hours, no make it 5 || hrs=5
      U: Dex or nobody || artist=Dex
    - |
      U: does the chest hurt more than the arm || || ask
      A: Usually.
      U: whatever, over the heart. my son's initials || placement=chest; motifs=son's initials
      A: An hour on Friday?
      U: not friday || || another
      A: Tuesday?
      U: deal, an hour tuesday || sitting_date=2027-03-16; hrs=1 || agree
    - |
      A: Roses and a clock, calf, with Lola. Right?
      U: hourglass not clock || motifs=Roses+hourglass; placement=leg; artist=Lola || refuse
      A: Any old ink there?
      U: blank canvas || coverUp=no
      U: sending $75 now, lock it in || deposit=75 || book
    - |
      U: my mate Gaz recommended Yuki, is she free april 2 || artist=Yuki; sitting_date=2027-04-02 || ask
      A: From noon to six.
      U: I'll take the whole lot || hrs=6 || book
      A: Name?
      U: pia lindgren || client=pia lindgren
- name: skin_clinic_consult
  description: Private dermatology consultation.
  openers: ["I'd like to see a dermatologist", "need a skin appointment", "can someone look at my skin"]
  slots:
    pt_name: {type: text, pool: person, description: Patient, called: [patient], ask: ["Patient's name?", "Who's being seen?"], say: ["the patient is {}", "it's for my son {}", "{} is the one with the problem"], add: ["for {}"]}
    see_doctor: {type: text, pool: person, description: Dermatologist to see, called: [dermatologist], ask: ["Which dermatologist?", "Who would you like to see?"], say: ["I'd like to see {}", "schedule me with {}", "my dermatologist is {}"], add: ["with {}"]}
    referred_by: {type: text, pool: person, description: Referring doctor, called: [referrer, family doctor], ask: ["Who referred you?", "Who wrote the referral?"], say: ["{} referred me", "I was sent by {}", "the referral is from {}"], add: []}
    symptoms: {type: text, multiple: true, description: Skin symptoms, called: [symptoms], ask: ["What are the symptoms?", "What have you noticed?"], say: ["I've noticed {}", "I keep getting {}", "symptoms are {}"], add: ["about {}"], values: [acne, itchy scalp, mole that bleeds, hives, dry patches, hair loss, redness on the cheeks, peeling hands]}
    since: {type: date, looks: back, description: When it began, called: [start date], ask: ["When did it start?", "Since when?"], say: ["it started {}", "I first saw it {}", "it flared up {}"], add: []}
    appt: {type: date, looks: ahead, description: Appointment date, called: [appointment date], ask: ["When can you come in?", "Which day?"], say: ["I can come in {}", "schedule it {}", "I'm available {}"], add: ["on {}"]}
    cell: {type: phone, description: Contact number, called: [cell, number], ask: ["Best number?", "Where can we text a reminder?"], say: ["my cell is {}", "text {}", "reach me at {}"], add: []}
    new_patient: {type: boolean, description: First visit to the practice, called: [new patient], ask: ["Are you a new patient?", "First time with us?"], implied: {"yes": ["I've never been before", "I'm new here", "you won't have a file on me"], "no": ["I came last year", "it's a follow-up", "you have my chart"]}}
  dialogues:
    - |
      U: Paul Nguyen referred me to Sara Klein for a mole that bleeds || referred_by=Paul Nguyen; see_doctor=Sara Klein; symptoms=mole that bleeds
      A: Since when?
      U: Noticed it Sunday || since=2027-03-07
      A: She can see you tomorrow.
      U: Oh thank goodness, yes || appt=2027-03-11 || agree
    - |
      U: my daughter Ava Brooks needs her follow up moved to the 19th || pt_name=Ava Brooks; new_patient=no; appt=2027-03-19 || change
      A: Still for acne?
      U: yes plus cracked lips from the meds || symptoms=acne+cracked lips || agree
      A: Number?
      U: 415 555
      U: 0172 || cell=4155550172
    - |
      U: hives and swelling since yesterday || symptoms=hives+swelling; since=2027-03-09
      U: never been to you. any doctor || new_patient=yes; see_doctor=dontcare
      U: swelling's gone down now actually so leave that off || symptoms=hives
    - |
      A: Dermatology, how can I help?
      U: Do you take Aetna? || || ask
      A: We do.
      U: Then I'd like to book. Marcus Bell, hair loss. || pt_name=Marcus Bell; symptoms=hair loss || book
      A: Monday or Thursday the 18th?
      U: Sooner the better || appt=2027-03-15
    - |
      U: I need to cancel with Dr. Ito, the rash cleared up || see_doctor=Ito || cancel
      A: Name and date?
      U: Joy Castellano, this Friday || pt_name=Joy Castellano; appt=2027-03-12
      U: will I be charged the 40 dollars || || ask
    - |
      A: So you're seeing Ben Ross, referred by Uma Patel?
      U: other way round || see_doctor=Uma Patel; referred_by=Ben Ross || refuse
      A: Sorry. First visit?
      U: was in back in 2025 || new_patient=no
      U: new number tho 212-555-0144 || cell=2125550144
    - |
      A: What have you noticed?
      U: It doesn't itch, it's more flaking and white patches, started March 1 || symptoms=flaking+white patches; since=2027-03-01
      A: Would the 24th work?
      U: I'm in Denver then. What else? || || another
      A: The 29th.
      U: Works || appt=2027-03-29 || agree
    - |
      U: this is Kim calling for my father, Harold Yates || pt_name=Harold Yates
      A: Who referred him?
      U: Nina Osei I think || referred_by=Nina Osei
      U: hm no take that off, he says nobody did || referred_by=
      U: he has a sore on his ear || symptoms=sore on his ear
    - |
      U: eczema flare, came on 3 days ago, can i come in 3 days from now || symptoms=eczema flare; since=2027-03-07; appt=2027-03-13
      A: Closed Saturday. Friday, with Eli Stone?
      U: sure || appt=2027-03-12; see_doctor=Eli Stone || agree
      A: Number?
      U: six one seven five five five zero one nine nine || cell=6175550199
- name: advice_centre_slot
  description: Appointment with a caseworker at a free advice centre.
  openers: ["I need some advice, can I see someone", "could I get a slot with a caseworker", "is this the advice centre"]
  slots:
    clientName: {type: text, pool: person, description: Person seeking advice, called: [name], ask: ["Who needs the advice?", "Name, please?"], say: ["my name is {}", "it's on behalf of {}", "{} needs the help"], add: ["for {}"]}
    caseworker: {type: text, pool: first_name, description: Caseworker, called: [caseworker, adviser], ask: ["Do you have a caseworker?", "Who do you want to see?"], say: ["{} has my case", "I'd like {} again", "my caseworker is {}"], add: ["with {}"]}
    issues: {type: text, multiple: true, description: Matters to discuss, called: [issues], ask: ["What do you need help with?", "What's it concerning?"], say: ["I need help with {}", "it concerns {}", "I'm in a mess over {}"], add: ["about {}"], values: [rent arrears, eviction notice, bailiffs, pension credit, unpaid wages, parking fine, benefits appeal, damp in the flat]}
    apptDay: {type: date, looks: ahead, description: Day of appointment, called: [appointment day], ask: ["When can you come?", "What day shall I book?"], say: ["I can get in {}", "see me {}", "I'm free {}"], add: ["on {}"]}
    deadline: {type: date, looks: ahead, description: Any official deadline, called: [deadline], ask: ["Is there a deadline?", "When must you reply by?"], say: ["I have to reply by {}", "the hearing is {}", "they've given me until {}"], add: []}
    apptTime: {type: time, hours: [9, 17], description: Time of appointment, called: [time], ask: ["What time?", "Which time is best?"], say: ["{} is best", "I'll come at {}", "I can do {}"], add: ["at {}"]}
    interpreter: {type: boolean, description: Interpreter required, called: [interpreter], ask: ["Need an interpreter?", "Shall we arrange an interpreter?"], implied: {"yes": ["she only speaks Somali", "I need someone who signs", "my English is not enough for this"], "no": ["English is fine", "my son will translate", "no interpreter"]}}
  dialogues:
    - |
      U: got an eviction notice, have to answer by the 22nd, can i come monday || issues=eviction notice; deadline=2027-03-22; apptDay=2027-03-15
      A: Yes. Anything else to cover?
      U: rent arrears, about 900 quid || issues=eviction notice+rent arrears
      A: 10 or 2?
      U: afternoon || apptTime=14:00
    - |
      U: I'm ringing for my mother-in-law Halina Wojcik, she only has Polish || clientName=Halina Wojcik; interpreter=yes
      A: What does she need?
      U: Pension credit and a blue badge || issues=Pension credit+blue badge
      A: Marek speaks Polish himself.
      U: Oh then Marek, and no interpreter needed || caseworker=Marek; interpreter=no
    - |
      U: cant do my slot with Fran || caseworker=Fran || change
      U: friday instead, 11ish || apptDay=2027-03-12; apptTime=11:00
      U: tribunal is april 7 so theres time || deadline=2027-04-07
    - |
      U: Please cancel tomorrow, my boss finally paid up || apptDay=2027-03-11 || cancel
      A: Good news. Name?
      U: Curtis Mbeki || clientName=Curtis Mbeki
      U: tell Alan thanks from me, and happy birthday for Sunday || || off_topic
    - |
      A: When must you reply by?
      U: it says 14 days from today || deadline=2027-03-24
      A: I could see you on the 25th.
      U: that's too late isn't it || || another
      A: Sorry, the 18th at 9:30.
      U: yes || apptDay=2027-03-18; apptTime=09:30 || agree
    - |
      U: do you deal with divorce || || ask
      A: No, but we do money and housing.
      U: just the credit card debt and bailiffs then || issues=credit card debt+bailiffs
      A: Any caseworker in mind?
      U: nah whoever || caseworker=dontcare
    - |
      A: Yusuf Demir, Tuesday, about a parking fine. Correct?
      U: Yes correct || clientName=Yusuf Demir; apptDay=2027-03-16; issues=parking fine || agree
      A: Interpreter?
      U: I manage okay in English || interpreter=no
      U: Also fine must be paid the day after appointment || deadline=2027-03-17
    - |
      U: Book me with Shona re unfair dismissal, I'm Bill Tate || caseworker=Shona; issues=unfair dismissal; clientName=Bill Tate || book
      A: Time?
      U: 3. I'm deaf so I'll need BSL || apptTime=15:00; interpreter=yes
      U: quarter past would be safer with the bus || apptTime=15:15
    - |
      U: benefits appeal due friday || issues=benefits appeal; deadline=2027-03-12
      A: Come today?
      U: can do || apptDay=2027-03-10 || agree
      U: oh ignore that deadline i was reading the wrong letter || deadline=
- name: osteopath_session
  description: Book, move or cancel an osteopathy session.
  openers: ["I'd like to see an osteopath", "any chance of a treatment", "need to get myself straightened out"]
  slots:
    who: {type: text, pool: person, description: Patient name, called: [name], ask: ["Who's it for?", "Name?"], say: ["it's for {}", "I'm booking for my wife {}", "this is {}"], add: ["for {}"]}
    practitioner: {type: text, pool: first_name, description: Osteopath, called: [osteopath], ask: ["Which osteopath?", "Who do you normally see?"], say: ["{} normally treats me", "I'd prefer {}", "see if {} has room"], add: ["with {}"]}
    aches: {type: text, multiple: true, description: Presenting complaints, called: [symptoms, aches], ask: ["What hurts?", "What's the complaint?"], say: ["I've got {}", "I woke up with {}", "he's complaining of {}"], add: ["for {}"], values: [stiff neck, sciatica, lower back pain, frozen shoulder, headaches, pins and needles, clicking jaw, tennis elbow]}
    date: {type: date, looks: ahead, description: Session date, called: [day], ask: ["What day?", "When?"], say: ["I can make {}", "fit me in {}", "{} if possible"], add: ["{}"]}
    not_before: {type: time, hours: [7, 15], description: Earliest start, called: [earliest time], ask: ["Earliest you can come?", "Free from when?"], say: ["nothing before {}", "I'm free from {}", "{} at the earliest"], add: ["after {}"]}
    not_after: {type: time, hours: [12, 20], after: not_before, description: Latest start, called: [latest time], ask: ["Latest you could start?", "And no later than?"], say: ["no later than {}", "{} at the latest", "it has to start by {}"], add: ["before {}"]}
    pain: {type: integer, range: [1, 10], description: Pain out of ten, called: [pain score], ask: ["Pain out of ten?", "How bad, one to ten?"], say: ["the pain's about {}", "I'd score it {}", "it's {} out of ten"], add: []}
    payer: {type: enum, description: Who pays, called: [payment], ask: ["Who's paying?", "Self-pay, insurer or employer?"], say: ["it's {} funded", "put it down as {}", "billing is {}"], add: [], values: {self: [self-pay, privately], insurer: [insurance], employer: [work, company]}, implied: {self: ["it's out of my own pocket"], insurer: ["I'm with Bupa"], employer: ["HR are picking up the bill"]}}
  dialogues:
    - |
      U: stiff neck and headaches, can Rob fit me in tomorrow between 12 and 2 || aches=stiff neck+headaches; practitioner=Rob; date=2027-03-11; not_before=12:00; not_after=14:00
      A: Pain out of ten?
      U: 4 in the day but call it 7 || pain=7
      A: Paying yourself?
      U: AXA cover it || payer=insurer
    - |
      U: Could you move my husband Colin Frith from Friday to Saturday || who=Colin Frith; date=2027-03-13 || change
      A: Earliest he can come?
      U: Not before ten || not_before=10:00
      A: His usual, Asha, is away. Will Tim do?
      U: I'm sure he will || practitioner=Tim || agree
    - |
      U: sciatica. 9/10. today || aches=sciatica; pain=9; date=2027-03-10
      U: anyone, any time up to 6 || practitioner=dontcare; not_after=18:00
      U: ill pay on the day myself || payer=self
    - |
      A: What's the complaint?
      U: I did a 10k on Sunday and now have tight hamstrings and a sore hip || aches=tight hamstrings+sore hip
      A: Which side?
      U: left. It's more groin pain than hip really || aches=tight hamstrings+groin pain
      A: Free from when?
      U: 7 || not_before=07:00
      U: pm I mean || not_before=19:00
    - |
      U: cancelling the 17th with Gwen || date=2027-03-17; practitioner=Gwen || cancel
      A: Is that Jade Morrow?
      U: it is || who=Jade Morrow || agree
      A: Another day instead?
      U: no I'm all better || || refuse
    - |
      U: how long's a first session, 45 mins? || || ask
      A: An hour.
      U: ok then it must start by 1.30. my firm's paying || not_after=13:30; payer=employer
      A: Name?
      U: Ravi Menon, wrist pain from typing || who=Ravi Menon; aches=wrist pain
    - |
      A: Monday, after 9, frozen shoulder, with Elise?
      U: Tuesday. Rest is spot on || date=2027-03-16; not_before=09:00; aches=frozen shoulder; practitioner=Elise || refuse
      A: Latest start?
      U: doesn't matter || not_after=dontcare
      U: please book that || || book
    - |
      U: my son Finn Doyle has back spasms, he says it's a six || who=Finn Doyle; aches=back spasms; pain=6
      A: We have Nadia or George.
      U: he'd rather have the bloke || practitioner=George
      A: The 19th?
      U: got anything sooner || || another
    - |
      U: clicking jaw, through my insurance, by 4pm friday || aches=clicking jaw; payer=insurer; not_after=16:00; date=2027-03-12
      A: Your excess is 100 and the session is 55.
      U: no point claiming then, I'll just pay || payer=self
      U: and scrub the 4pm limit, my meeting's off || not_after=
