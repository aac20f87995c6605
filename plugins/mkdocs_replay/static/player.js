"use strict";(()=>{var u_=Object.defineProperty;var d_=(i,e)=>{for(var t in e)u_(i,t,{get:e[t],enumerable:!0})};var Vf={};d_(Vf,{Chart:()=>Jr,ControlRow:()=>Ya,MAX_FILE_BYTES:()=>qo,MAX_FRAMES:()=>$o,MAX_VALUES:()=>Yo,ReplayError:()=>wi,SPEEDS:()=>Cx,Stage:()=>Io,Viewport:()=>$a,assetsBeside:()=>Bf,attachStyles:()=>Xh,button:()=>wr,checkReplay:()=>hl,claimKey:()=>Yh,clamp:()=>Si,cssColor:()=>yu,download:()=>Go,extent:()=>Or,fillSlider:()=>zh,find:()=>It,formatLength:()=>_u,formatNumber:()=>li,frameAt:()=>js,fromTemplate:()=>bi,iconButton:()=>Lo,isDark:()=>il,isShortcut:()=>qh,loadJson:()=>Px,loadText:()=>Wh,make:()=>$e,messageOf:()=>kf,nameWithUnit:()=>Ks,paletteColor:()=>Wo,parseReplay:()=>ul,powerOfTen:()=>tl,prefersStillness:()=>Ho,readReplay:()=>dl,resolveColor:()=>Mi,sampler:()=>pl,selectField:()=>Of,setIcon:()=>qa,setText:()=>Ur,sliderField:()=>Uf,stageColor:()=>nl,swatch:()=>qn,watchSight:()=>Ps,watchTheme:()=>Xo,withUnit:()=>Js});function $e(i,e="",...t){let n=document.createElement(i);return e&&(n.className=e),n.append(...t),n}function bi(i){let e=$e("template");return e.innerHTML=i,document.adoptNode(e.content.firstElementChild)}function It(i,e){return i.querySelector(e)}function Ur(i,e){i.textContent!==e&&(i.textContent=e)}function qn(i,e){let t=$e("i",e?"swatch stroke":"swatch");return t.style.color=i,e?.length&&(t.style.borderTopStyle=e[0]>2?"dashed":"dotted"),t}function Go(i,e){let t=$e("a");t.href=URL.createObjectURL(i),t.download=e,t.click(),setTimeout(URL.revokeObjectURL,1e4,t.href)}function Ps(i,e,t,n=0){let s=new IntersectionObserver(r=>t(r[r.length-1].isIntersecting),{rootMargin:`${n}px`});s.observe(i),e.addEventListener("abort",()=>s.disconnect())}var Ho=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var f_="\u2070\xB9\xB2\xB3\u2074\u2075\u2076\u2077\u2078\u2079",Si=(i,e,t)=>Math.min(Math.max(i,e),t),tl=i=>`10${String(i).replace(/./g,e=>f_[Number(e)]??"\u207B")}`;function li(i,e=4){if(!Number.isFinite(i))return"\u2013";let t=Number(i.toPrecision(e)),n=Math.abs(t);if(n===0||n>=.001&&n<1e6)return String(t).replace("-","\u2212");let[s,r]=t.toExponential().split("e");return`${s.replace("-","\u2212")}\xD7${tl(Number(r))}`}var Js=(i,e="")=>e?`${i}${e==="\xB0"?"":"\xA0"}${e}`:i,Ks=(i,e="")=>e?`${i} (${e})`:i;function _u(i){let[e,t]=i>=1||i<1e-9?[1,"m"]:i>=.001?[.001,"mm"]:[1e-6,"\xB5m"];return Js(li(i/e,3),t)}function Or(i,e=-1/0){let t=1/0,n=-1/0;for(let s=0;s<i.length;s++){let r=i[s];r>e&&r<1/0&&(r<t&&(t=r),r>n&&(n=r))}return[t,n]}var p_=8,Br,Wo=i=>`var(--replay-color-${i%p_+1})`,yu=([i,e,t])=>`rgb(${i*255} ${e*255} ${t*255})`;function Mi(i,e){let t=i.appendChild($e("i"));t.hidden=!0,t.style.color=e;let n=getComputedStyle(t).color;return t.remove(),n}function nl(i,e){Br??=$e("canvas").getContext("2d",{willReadFrequently:!0})??void 0;let t=Mi(i,e),n=/^rgba?\(/.test(t)?t.match(/[\d.]+/g)?.map(Number):void 0;!n&&Br&&(Br.clearRect(0,0,1,1),Br.fillStyle=t,Br.fillRect(0,0,1,1),n=[...Br.getImageData(0,0,1,1).data]);let[s=0,r=0,o=0]=n??[];return[s/255,r/255,o/255,1]}function il(i){let[e,t,n]=nl(i,"currentcolor");return e+t+n>1.5}function Xo(i,e){let t=new MutationObserver(e);for(let n of[document.documentElement,document.body])t.observe(n,{attributes:!0});i.addEventListener("abort",()=>t.disconnect());for(let n of["(prefers-color-scheme: dark)","print"])matchMedia(n).addEventListener("change",e,{signal:i})}var pp='<div class="chart" role="img"><div class="heading"></div><div class="plot"></div><div class="x-name"></div></div>';var qo=209715200,Yo=1e8,$o=1e6,wi=class extends Error{};function Is(i){return new wi(`This replay is damaged: ${i}.`)}function kr(i){return new wi(`This replay is too large: ${i}.`)}function ft(i,e){if(!i)throw Is(e)}var mp=new Map,vu=new Map;function gp(i,e){let t=mp.get(i)?.deref()??vu.get(i);if(t)return Promise.resolve(t);let n=e().then(s=>(mp.set(i,new WeakRef(s)),s)).finally(()=>vu.delete(i));return vu.set(i,n),n}async function g_(i,e){let t=i.vertices.rows*i.vertices.columns/3,[n,s,r,o]=await Promise.all([e.floats(i.vertices,3),e.integers(i.corners,3),i.uvs&&e.floats(i.uvs,2,t),i.normals&&e.floats(i.normals,3,t)]);for(let a=0,l=0;a<s.length;a++){let c=s[a]?l-s[a]:l++;ft(c>=0&&c<t,"a mesh names a vertex that it does not have"),s[a]=c}return{vertices:n,triangles:s,uvs:r??null,normals:o??null,crease:i.crease}}var sl=class{#t;#e;#i;constructor(e,t,n){this.#t=e,this.#e=t,this.#i=n}async find(e,t){ft(/^[0-9a-f]{20}$/.test(e),"an asset's name is not a hash");let n=this.#t.assets?.[e]??await this.#e?.(e);return ft(n,`asset ${e} is missing`),ft(n.asset===t,`asset ${e} is of the wrong kind`),n}mesh(e){return gp(`mesh ${e}`,async()=>g_(await this.find(e,"mesh"),this.#i))}image(e){return gp(`image ${e}`,async()=>{let{media_type:t,data:n}=await this.find(e,"image");return new Promise((s,r)=>{let o=new Image;o.onload=()=>s(o),o.onerror=()=>r(Is(`picture ${e} is corrupt`)),o.src=`data:${t};base64,${n}`})})}};var x_=5,__=8,bu="a track's data is corrupt",Su="a track is not the size that it states",y_=2**15;async function v_(i,e){let t=[],n=0;try{let r=atob(i),o=0,l=new ReadableStream({pull(c){let h=new Uint8Array(Math.min(y_,r.length-o));for(let d=0;d<h.length;d++)h[d]=r.charCodeAt(o++);h.length?c.enqueue(h):c.close()}}).pipeThrough(new DecompressionStream("deflate")).getReader();for(let c=await l.read();!c.done;c=await l.read())n+=c.value.length,ft(n<=e,Su),t.push(c.value)}catch(r){throw r instanceof wi?r:Is(bu)}let s=new Uint8Array(n);n=0;for(let r of t)s.set(r,n),n+=r.length;return s}async function Mu(i,e,t,n){if(!e||!t)return;let s=await v_(i,t+e*t*__);ft(s.length>=t+e*t,Su);let r=new Float64Array(e),o=t;for(let a=0;a<t;a++){for(let l=0;l<e;l++){let c=s[o++],h=c&1,d=(c&127)>>1;for(let u=64;c>127;u*=128)ft(u<2**55,bu),c=s[o++],d+=(c&127)*u;r[l]=h?-1-d:d}ft(s[a]<x_,bu);for(let l=s[a];l>0;l--)for(let c=l;c<e;c++)r[c]+=r[c-1];n(r,a)}ft(o===s.length,Su)}var rl=new DataView(new ArrayBuffer(8));function b_(i,e){let t=(i<0?-1-i:i)*e;return rl.setUint32(0,t),rl.setUint32(4,t%1*2**32),i<0?-rl.getFloat64(0):rl.getFloat64(0)}function S_(i,e,t){let n=new Float64Array(e).map((s,r)=>+(r%7===6));for(let s=0;s<i.length;s+=e)for(let r=3;r<e;r+=7){let o=s+r,a=i[o]*t,l=i[o+1]*t,c=i[o+2]*t,h=2/(1+a*a+l*l+c*c),d=1-1/h,u=n[r],f=n[r+1],m=n[r+2],y=n[r+3];i[o]=n[r]=(d*u+a*y+l*m-c*f)*h,i[o+1]=n[r+1]=(d*f+l*y+c*u-a*m)*h,i[o+2]=n[r+2]=(d*m+c*y+a*f-l*u)*h,i[o+3]=n[r+3]=(d*y-a*u-l*f-c*m)*h}}async function M_(i,e){let{rows:t,columns:n,step:s,turn:r}=i,o=n/7;ft(n%7===0,"a track of poses does not have seven columns a body"),ft(s>0&&r>0,"a track has no step"),await Mu(i.data,t,6*o,(a,l)=>{let c=Math.floor(l/o),h=c<3?s:1,d=l%o*7+c;for(let u=0;u<t;u++,d+=n)e[d]=a[u]*h}),S_(e,n,r)}function xp(i,e){if(i.codec==="pose")return M_(i,e);let{rows:t,columns:n}=i,s=i.codec==="grid";ft(s||i.codec==="float","a track has an unknown codec");let r=s?i.step??1:2**(20-(i.bits??23));return ft(r>0,"a track has no step"),Mu(i.data,t,n,(o,a)=>{for(let l=0,c=a;l<t;l++,c+=n)e[c]=s?o[l]*r:b_(o[l],r)})}function Ls(i,e=1/0){return Number.isInteger(i)&&i>=0&&i<e}var ol=class{#t=0;reserve(e){if(this.#t+=e,this.#t>1e8)throw kr(`it unpacks to more than ${1e8.toLocaleString("en")} numbers`)}floats(e,t,n){return this.#e(Float32Array,e,t,n)}doubles(e,t,n){return this.#e(Float64Array,e,t,n)}async integers(e,t,n=2**31){let s=await this.doubles(e,t),r=s.every(o=>o>=0&&o<n);return ft(r,"an index or a count is out of range"),new Uint32Array(s)}async#e(e,t,n,s){let{rows:r,columns:o}=t;ft(Ls(r)&&Ls(o),"a track does not state its size"),this.reserve(Math.max(r,1)*Math.max(o,1));let a=r*o,l=s===void 0?a%n===0:a===n*s;ft(l,"a track does not fit its frames or bodies");let c=new e(a);return await xp(t,c),c}};var w_=/^(plane|sphere|capsule|cylinder|cone|ellipsoid|box|mesh)$/,_p="a shape or joint is on a body that does not exist";function al(i,e){return Array.isArray(i)&&i.length===e&&i.every(Number.isFinite)}async function ll(i,e){let{name:t="",color:n=null,layer:s="",material:r}=i;ft(!n||al(n,4),"a colour is not four numbers");let o=r?.texture?await e.image(r.texture):null;return{name:t,color:n,layer:s,material:r?{...r,texture:o}:null}}async function T_(i,e,t){let{kind:n,size:s,body:r=-1,pose:o=[0,0,0,0,0,0,1]}=i;ft(w_.test(n)&&al(s,3)&&al(o,7),"a shape is malformed"),ft(n==="mesh"==!!i.mesh,"a shape's kind and its mesh disagree"),ft(r===-1||Ls(r,e),_p);let[a,l]=await Promise.all([ll(i,t),i.mesh?t.mesh(i.mesh):null]);return{kind:n,size:s,body:r,pose:o,mesh:l,...a}}async function yp(i,e){let{bodies:t=[],shapes:n=[],joints:s=[],centers:r=[],hidden:o=[]}=i;for(let l of s)ft(l.body<t.length,_p);let a=[...r,...s.flatMap(l=>[l.anchor,l.axis])];return ft(a.every(l=>al(l,3)),"a joint or a centre of mass is malformed"),{bodies:t.map(String),shapes:await Promise.all(n.map(l=>T_(l,t.length,e))),joints:s,centers:r,hidden:o.map(String)}}var cl={points:3,lines:6,arrows:6,triangles:9};async function A_(i,e,{tracks:t,assets:n}){let s=Math.floor(i.positions.columns/3),[r,o,a,l,c]=await Promise.all([ll(i,n),t.floats(i.positions,3*s,e),i.triangles?t.integers(i.triangles,3,s):null,i.edges?t.integers(i.edges,2,s):null,i.uvs?t.floats(i.uvs,2,s):null]);return{...r,count:s,positions:o,radius:i.radius??0,triangles:a,edges:l,uvs:c}}async function E_(i,e,{tracks:t,assets:n}){let{kind:s,radius:r=0}=i,o=await t.floats(i.points,cl[s]),a=o.length/cl[s];i.counts||t.reserve(e);let l=i.counts?await t.integers(i.counts,1):new Uint32Array(e).fill(a/e),c=new Uint32Array(e+1),h=0;l.forEach((f,m)=>{h+=f,c[m+1]=h}),ft(l.length===e&&h===a,`the counts of "${i.name}" do not add up`);let d=i.colors?await t.floats(i.colors,4,a):null;return{...await ll(i,n),kind:s,radius:r,starts:c,points:o,colors:d,steady:!i.counts}}async function vp(i,e){let{label:t,slot:n,frames:s,digest:r,recoloring:o,drift:a}=i,{tracks:l}=e,c=e.geometries[i.geometry];if(ft(typeof t=="string"&&Ls(n),"a variant has no label or slot"),ft(c,`variant "${t}" has no geometry`),ft(Ls(s)&&s,`variant "${t}" has no frames`),s>1e6)throw kr(`a variant has more than ${1e6.toLocaleString("en")} frames`);for(let E of o?.shapes??[])ft(Ls(E,c.shapes.length),"a colour is for a shape that does not exist");let h=c.bodies.length,[d,u,f,m,y,p,g,b]=await Promise.all([l.floats(i.poses,7*h,s),i.times?l.doubles(i.times,1,s):new Float64Array(s).map((E,T)=>T/e.fps),Promise.all(Object.entries(i.metrics??{}).map(async([E,T])=>[E,await l.doubles(T,1,s)])),i.awake?l.floats(i.awake,h,s):null,Promise.all((i.deformables??[]).map(E=>A_(E,s,e))),Promise.all((i.marks??[]).map(E=>E_(E,s,e))),o&&l.floats(o.colors,4*o.shapes.length,s),a&&l.doubles(a.distance,1)]);return ft(u.every((E,T)=>Number.isFinite(E)&&(!T||E>u[T-1])),`the times of variant "${t}" do not rise`),{label:t,slot:n,ghost:!!i.ghost,scene:i.scene??null,color:i.color??null,camera:i.camera??null,digest:r,geometry:c,frames:s,times:u,poses:d,metrics:new Map(f),awake:m,deformables:y,marks:p,recoloring:o&&g?{shapes:o.shapes,colors:g}:null,drift:a&&b?{identical:a.identical,distance:b}:null}}function hl(i){let e=i;if(e?.format!=="mkdocs-replay")throw new wi("This file is not a replay.");if(e.version>1)throw new wi(`This replay has format version ${e.version}, and this player reads up to ${1}. Upgrade mkdocs-replay.`);return ft(e.version===1&&e.fps>0,"it has no version or frame rate"),e}function ul(i){if(i.length>209715200)throw kr(`it is over ${209715200/2**20} MB`);let e;try{e=JSON.parse(i)}catch{throw Is("it is not valid JSON")}return hl(e)}async function dl(i,e,t){let n=new Set,s=async r=>{try{return await e?.(r)}catch(o){throw n.add(o),o}};try{let r=new ol,o=new sl(i,s,r),a=hl(t?(await o.find(t,"setting")).replay:i),l=await Promise.all((a.geometries??[]).map(u=>yp(u,o))),c={fps:a.fps,geometries:l,tracks:r,assets:o},h=await Promise.all((a.variants??[]).map(u=>vp(u,c))),d=Math.max(0,...h.map(({times:u})=>u[u.length-1]));return{header:a,variants:h,duration:d}}catch(r){throw r instanceof TypeError&&!n.has(r)?Is("a field is missing or of the wrong type"):r}}var bp=1e-9,R_=.999;function js(i,e){let t=0,n=i.length-1;for(;t<n;){let s=t+n+1>>1;i[s]<=e+bp?t=s:n=s-1}return t}function Sp(i,e,t,n){for(let s=0;s<n.length;s++){let r=i[e+s],o=i[e+n.length+s]-r;n[s]=Number.isFinite(o)?r+t*o:r}return n}function C_(i,e,t,n){let s=n.length;for(let r=0;r<s;r+=7){let o=e+r,a=o+s,l=0;for(let f=3;f<7;f++)l+=i[o+f]*i[a+f];if(!Number.isFinite(l+i[a]+i[a+1]+i[a+2])){for(let f=0;f<7;f++)n[r+f]=i[o+f];continue}let c=Math.abs(l),h=1-t,d=t;if(c<R_){let f=Math.acos(c);h=Math.sin(h*f),d=Math.sin(d*f)}let u=1/Math.sqrt(h*h+d*d+2*h*d*c);h*=u,d*=l<0?-u:u;for(let f=0;f<3;f++)n[r+f]=i[o+f]+t*(i[a+f]-i[o+f]);for(let f=3;f<7;f++)n[r+f]=h*i[o+f]+d*i[a+f]}return n}function fl(i,e,t=Sp){let n=i.length/e,s=new Float32Array(n);return(r,o)=>o?t(i,r*n,o,s):i.subarray(r*n,(r+1)*n)}function P_(i,e,t){let{starts:n,points:s,colors:r,kind:o}=i,[a,l]=[n[e],n[e+1]],c=cl[o];return{points:t&&(i.steady||o==="lines")&&n[e+2]===2*l-a?Sp(s,a*c,t,new Float32Array((l-a)*c)):s.subarray(a*c,l*c),colors:r?.subarray(a*4,l*4)??null}}function pl(i){let{times:e,frames:t}=i,n=fl(i.poses,t,C_),s=i.deformables.map(a=>fl(a.positions,t)),r=i.awake&&fl(i.awake,t),o=i.recoloring&&fl(i.recoloring.colors,t);return a=>{let l=js(e,a),c=a-e[l],h=l+1<t&&c>bp?c/(e[l+1]-e[l]):0;return{time:h?a:e[l],poses:n(l,h),deformables:s.map(d=>d(l,h)),marks:i.marks.map(d=>P_(d,l,h)),awake:r?.(l,0)??null,colors:o?.(l,0)??null}}}var Tu=i=>i.times??i.x,Qs=i=>i.lines.some(e=>e.times);var Au=12;function Mp(i,e,t){i.hidden=!Number.isFinite(e+t),i.style.translate=`${e}px ${t}px`}function wp(i,e){let t=Tu(i),n=js(t,e),s=(e-t[n])/(t[n+1]-t[n]);if(i.hidden||e>t[t.length-1]+1e-9)return[NaN,NaN];let r=o=>s>1e-6?o[n]+(o[n+1]-o[n])*s:o[n];return[r(i.x),r(i.y)]}var Zo=class{element;#t=$e("i","rule");#e;constructor(e,t){this.#e=t.map(n=>qn(n.color)),this.element=$e("div",e,this.#t,...this.#e),this.element.hidden=!0}show(e,t,n){this.element.hidden=Number.isNaN(n),!this.element.hidden&&(Mp(this.#t,Qs(t)?NaN:e.locate(n,0)[0],0),t.lines.forEach((s,r)=>{Mp(this.#e[r],...e.locate(...wp(s,n)))}))}};function Tp(i,e,t,n){let s=Qs(e),r=1/0,o=NaN;for(let a of e.lines)for(let l=0;!a.hidden&&l<a.x.length;l++){let[c,h]=i.locate(a.x[l],a.y[l]),d=(c-t)**2+(s?(h-n)**2:0);d<r&&(r=d,o=Tu(a)[l])}return o}var Eu=(i,e)=>i.names?.[e]??Js(li(e),Number.isFinite(e)?i.unit:"");function Ap(i,e,t,n){if(i.hidden=Number.isNaN(t),i.hidden)return;let s=Qs(e),r=e.lines.filter(d=>!d.hidden),o=r.slice(0,Au).map(d=>{let[u,f]=wp(d,t),m=`${s?`${Eu(e.x,u)}, `:""}${Eu(e.y,f)}`;return $e("p","",qn(d.color),$e("span","",d.label),$e("b","",m))}),a=s?Js(li(t),"s"):Eu(e.x,t);i.replaceChildren($e("p","",a),...o),r.length>Au&&i.append($e("p","",`and ${r.length-Au} more`));let l=i.parentElement,c=l.clientWidth-i.offsetWidth,h=n<l.clientWidth/2?n+14:n-14-i.offsetWidth;i.style.translate=`${Si(h,Math.min(-l.offsetLeft,c),c)}px 0`}var I_="uplot",L_="u-hz",N_="u-vt",D_="u-title",F_="u-wrap",U_="u-under",O_="u-over",B_="u-axis",nr="u-off",k_="u-select",z_="u-cursor-x",V_="u-cursor-y",G_="u-cursor-pt",H_="u-legend",W_="u-live",X_="u-inline",q_="u-series",Y_="u-marker",Ep="u-label",$_="u-value",Ko="width",jo="height";var Rp="bottom",zr="left",Ru="right",Xu="#000",Cp=Xu+"0",Cu="mousemove",Pp="mousedown",Pu="mouseup",Ip="mouseenter",Lp="mouseleave",Np="dblclick",Z_="resize",J_="scroll",Dp="change",yl="dppxchange",qu="--",Yr=typeof window<"u",Fu=Yr?document:null,Gr=Yr?window:null,K_=Yr?navigator:null,wt,ml;function Uu(){let i=devicePixelRatio;wt!=i&&(wt=i,ml&&Bu(Dp,ml,Uu),ml=matchMedia(`(min-resolution: ${wt-.001}dppx) and (max-resolution: ${wt+.001}dppx)`),ir(Dp,ml,Uu),Gr.dispatchEvent(new CustomEvent(yl)))}function Yn(i,e){if(e!=null){let t=i.classList;!t.contains(e)&&t.add(e)}}function Ou(i,e){let t=i.classList;t.contains(e)&&t.remove(e)}function Gt(i,e,t){i.style[e]=t+"px"}function Ti(i,e,t,n){let s=Fu.createElement(i);return e!=null&&Yn(s,e),t?.insertBefore(s,n),s}function ci(i,e){return Ti("div",i,e)}var Fp=new WeakMap;function Hi(i,e,t,n,s){let r="translate("+e+"px,"+t+"px)",o=Fp.get(i);r!=o&&(i.style.transform=r,Fp.set(i,r),e<0||t<0||e>n||t>s?Yn(i,nr):Ou(i,nr))}var Up=new WeakMap;function Op(i,e,t){let n=e+t,s=Up.get(i);n!=s&&(Up.set(i,n),i.style.background=e,i.style.borderColor=t)}var Bp=new WeakMap;function kp(i,e,t,n){let s=e+""+t,r=Bp.get(i);s!=r&&(Bp.set(i,s),i.style.height=t+"px",i.style.width=e+"px",i.style.marginLeft=n?-e/2+"px":0,i.style.marginTop=n?-t/2+"px":0)}var Yu={passive:!0},j_={...Yu,capture:!0};function ir(i,e,t,n){e.addEventListener(i,t,n?j_:Yu)}function Bu(i,e,t,n){e.removeEventListener(i,t,Yu)}Yr&&Uu();function Ai(i,e,t,n){let s;t=t||0,n=n||e.length-1;let r=n<=2147483647;for(;n-t>1;)s=r?t+n>>1:$n((t+n)/2),e[s]<i?t=s:n=s;return i-e[t]<=e[n]-i?t:n}function fm(i){return(t,n,s)=>{let r=-1,o=-1;for(let a=n;a<=s;a++)if(i(t[a])){r=a;break}for(let a=s;a>=n;a--)if(i(t[a])){o=a;break}return[r,o]}}var pm=i=>i!=null,mm=i=>i!=null&&i>0,Sl=fm(pm),Q_=fm(mm);function ey(i,e,t,n=0,s=!1){let r=s?Q_:Sl,o=s?mm:pm;[e,t]=r(i,e,t);let a=i[e],l=i[e];if(e>-1)if(n==1)a=i[e],l=i[t];else if(n==-1)a=i[t],l=i[e];else for(let c=e;c<=t;c++){let h=i[c];o(h)&&(h<a?a=h:h>l&&(l=h))}return[a??Ut,l??-Ut]}function Ml(i,e,t,n){let s=Gp(i),r=Gp(e);i==e&&(s==-1?(i*=t,e/=t):(i/=t,e*=t));let o=t==10?cs:gm,a=s==1?$n:hi,l=r==1?hi:$n,c=a(o(pn(i))),h=l(o(pn(e))),d=Hr(t,c),u=Hr(t,h);return t==10&&(c<0&&(d=Ot(d,-c)),h<0&&(u=Ot(u,-h))),n||t==2?(i=d*s,e=u*r):(i=vm(i,d),e=wl(e,u)),[i,e]}function $u(i,e,t,n){let s=Ml(i,e,t,n);return i==0&&(s[0]=0),e==0&&(s[1]=0),s}var Zu=.1,zp={mode:3,pad:Zu},ea={pad:0,soft:null,mode:0},ty={min:ea,max:ea};function vl(i,e,t,n){return Tl(t)?Vp(i,e,t):(ea.pad=t,ea.soft=n?0:null,ea.mode=n?3:0,Vp(i,e,ty))}function bt(i,e){return i??e}function ny(i,e,t){for(e=bt(e,0),t=bt(t,i.length-1);e<=t;){if(i[e]!=null)return!0;e++}return!1}function Vp(i,e,t){let n=t.min,s=t.max,r=bt(n.pad,0),o=bt(s.pad,0),a=bt(n.hard,-Ut),l=bt(s.hard,Ut),c=bt(n.soft,Ut),h=bt(s.soft,-Ut),d=bt(n.mode,0),u=bt(s.mode,0),f=e-i,m=cs(f),y=On(pn(i),pn(e)),p=cs(y),g=pn(p-m);(f<1e-24||g>10)&&(f=0,(i==0||e==0)&&(f=1e-24,d==2&&c!=Ut&&(r=0),u==2&&h!=-Ut&&(o=0)));let b=f||y||1e3,E=cs(b),T=Hr(10,$n(E)),P=b*(f==0?i==0?.1:1:r),v=Ot(vm(i-P,T/10),24),x=i>=c&&(d==1||d==3&&v<=c||d==2&&v>=c)?c:Ut,A=On(a,v<x&&i>=x?x:Ei(x,v)),O=b*(f==0?e==0?.1:1:o),I=Ot(wl(e+O,T/10),24),N=e<=h&&(u==1||u==3&&I>=h||u==2&&I<=h)?h:-Ut,W=Ei(l,I>N&&e<=N?N:On(N,I));return A==W&&A==0&&(W=100),[A,W]}var iy=new Intl.NumberFormat(Yr?K_.language:"en-US"),Ju=i=>iy.format(i),Zn=Math,_l=Zn.PI,pn=Zn.abs,$n=Zn.floor,fn=Zn.round,hi=Zn.ceil,Ei=Zn.min,On=Zn.max,Hr=Zn.pow,Gp=Zn.sign,cs=Zn.log10,gm=Zn.log2,sy=(i,e=1)=>Zn.sinh(i)*e,Iu=(i,e=1)=>Zn.asinh(i/e),Ut=1/0;function Hp(i){return(cs((i^i>>31)-(i>>31))|0)+1}function ku(i,e,t){return Ei(On(i,e),t)}function xm(i){return typeof i=="function"}function pt(i){return xm(i)?i:()=>i}var ry=()=>{},_m=i=>i,ym=(i,e)=>e,oy=i=>null,Wp=i=>!0,Xp=(i,e)=>i==e,ay=/\.\d*?(?=9{6,}|0{6,})/gm,sr=i=>{if(Sm(i)||Ds.has(i))return i;let e=`${i}`,t=e.match(ay);if(t==null)return i;let n=t[0].length-1;if(e.indexOf("e-")!=-1){let[s,r]=e.split("e");return+`${sr(s)}e${r}`}return Ot(i,n)};function er(i,e){return sr(Ot(sr(i/e))*e)}function wl(i,e){return sr(hi(sr(i/e))*e)}function vm(i,e){return sr($n(sr(i/e))*e)}function Ot(i,e=0){if(Sm(i))return i;let t=10**e,n=i*t*(1+Number.EPSILON);return fn(n)/t}var Ds=new Map;function bm(i){return((""+i).split(".")[1]||"").length}function na(i,e,t,n){let s=[],r=n.map(bm);for(let o=e;o<t;o++){let a=pn(o),l=Ot(Hr(i,o),a);for(let c=0;c<n.length;c++){let h=i==10?+`${n[c]}e${o}`:n[c]*l,d=(o>=0?0:a)+(o>=r[c]?0:r[c]),u=i==10?h:Ot(h,d);s.push(u),Ds.set(u,d)}}return s}var ta={},Ku=[],Wr=[null,null],Ns=Array.isArray,Sm=Number.isInteger,ly=i=>i===void 0;function qp(i){return typeof i=="string"}function Tl(i){let e=!1;if(i!=null){let t=i.constructor;e=t==null||t==Object}return e}function cy(i){return i!=null&&typeof i=="object"}var hy=Object.getPrototypeOf(Uint8Array),Mm="__proto__";function Xr(i,e=Tl){let t;if(Ns(i)){let n=i.find(s=>s!=null);if(Ns(n)||e(n)){t=Array(i.length);for(let s=0;s<i.length;s++)t[s]=Xr(i[s],e)}else t=i.slice()}else if(i instanceof hy)t=i.slice();else if(e(i)){t={};for(let n in i)n!=Mm&&(t[n]=Xr(i[n],e))}else t=i;return t}function cn(i){let e=arguments;for(let t=1;t<e.length;t++){let n=e[t];for(let s in n)s!=Mm&&(Tl(i[s])?cn(i[s],Xr(n[s])):i[s]=Xr(n[s]))}return i}var uy=0,dy=1,fy=2;function py(i,e,t){for(let n=0,s,r=-1;n<e.length;n++){let o=e[n];if(o>r){for(s=o-1;s>=0&&i[s]==null;)i[s--]=null;for(s=o+1;s<t&&i[s]==null;)i[r=s++]=null}}}function my(i,e){if(_y(i)){let o=i[0].slice();for(let a=1;a<i.length;a++)o.push(...i[a].slice(1));return yy(o[0])||(o=xy(o)),o}let t=new Set;for(let o=0;o<i.length;o++){let l=i[o][0],c=l.length;for(let h=0;h<c;h++)t.add(l[h])}let n=[Array.from(t).sort((o,a)=>o-a)],s=n[0].length,r=new Map;for(let o=0;o<s;o++)r.set(n[0][o],o);for(let o=0;o<i.length;o++){let a=i[o],l=a[0];for(let c=1;c<a.length;c++){let h=a[c],d=Array(s).fill(void 0),u=e?e[o][c]:dy,f=[];for(let m=0;m<h.length;m++){let y=h[m],p=r.get(l[m]);y===null?u!=uy&&(d[p]=y,u==fy&&f.push(p)):d[p]=y}py(d,f,s),n.push(d)}}return n}var gy=typeof queueMicrotask>"u"?i=>Promise.resolve().then(i):queueMicrotask;function xy(i){let e=i[0],t=e.length,n=Array(t);for(let r=0;r<n.length;r++)n[r]=r;n.sort((r,o)=>e[r]-e[o]);let s=[];for(let r=0;r<i.length;r++){let o=i[r],a=Array(t);for(let l=0;l<t;l++)a[l]=o[n[l]];s.push(a)}return s}function _y(i){let e=i[0][0],t=e.length;for(let n=1;n<i.length;n++){let s=i[n][0];if(s.length!=t)return!1;if(s!=e){for(let r=0;r<t;r++)if(s[r]!=e[r])return!1}}return!0}function yy(i,e=100){let t=i.length;if(t<=1)return!0;let n=0,s=t-1;for(;n<=s&&i[n]==null;)n++;for(;s>=n&&i[s]==null;)s--;if(s<=n)return!0;let r=On(1,$n((s-n+1)/e));for(let o=i[n],a=n+r;a<=s;a+=r){let l=i[a];if(l!=null){if(l<=o)return!1;o=l}}return!0}var wm=["January","February","March","April","May","June","July","August","September","October","November","December"],Tm=["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"];function Am(i){return i.slice(0,3)}var vy=Tm.map(Am),by=wm.map(Am),Sy={MMMM:wm,MMM:by,WWWW:Tm,WWW:vy};function Jo(i){return(i<10?"0":"")+i}function My(i){return(i<10?"00":i<100?"0":"")+i}var wy={YYYY:i=>i.getFullYear(),YY:i=>(i.getFullYear()+"").slice(2),MMMM:(i,e)=>e.MMMM[i.getMonth()],MMM:(i,e)=>e.MMM[i.getMonth()],MM:i=>Jo(i.getMonth()+1),M:i=>i.getMonth()+1,DD:i=>Jo(i.getDate()),D:i=>i.getDate(),WWWW:(i,e)=>e.WWWW[i.getDay()],WWW:(i,e)=>e.WWW[i.getDay()],HH:i=>Jo(i.getHours()),H:i=>i.getHours(),h:i=>{let e=i.getHours();return e==0?12:e>12?e-12:e},AA:i=>i.getHours()>=12?"PM":"AM",aa:i=>i.getHours()>=12?"pm":"am",a:i=>i.getHours()>=12?"p":"a",mm:i=>Jo(i.getMinutes()),m:i=>i.getMinutes(),ss:i=>Jo(i.getSeconds()),s:i=>i.getSeconds(),fff:i=>My(i.getMilliseconds())};function ju(i,e){e=e||Sy;let t=[],n=/\{([a-z]+)\}|[^{]+/gi,s;for(;s=n.exec(i);)t.push(s[0][0]=="{"?wy[s[1]]:s[0]);return r=>{let o="";for(let a=0;a<t.length;a++)o+=typeof t[a]=="string"?t[a]:t[a](r,e);return o}}var Ty=new Intl.DateTimeFormat().resolvedOptions().timeZone;function Ay(i,e){let t;return e=="UTC"||e=="Etc/UTC"?t=new Date(+i+i.getTimezoneOffset()*6e4):e==Ty?t=i:(t=new Date(i.toLocaleString("en-US",{timeZone:e})),t.setMilliseconds(i.getMilliseconds())),t}var Em=i=>i%1==0,bl=[1,2,2.5,5],Ey=na(10,-32,0,bl),Rm=na(10,0,32,bl),Ry=Rm.filter(Em),tr=Ey.concat(Rm),Qu=`
`,Cm="{YYYY}",Yp=Qu+Cm,Pm="{M}/{D}",Qo=Qu+Pm,gl=Qo+"/{YY}",Im="{aa}",Cy="{h}:{mm}",Vr=Cy+Im,$p=Qu+Vr,Zp=":{ss}",Tt=null;function Lm(i){let e=i*1e3,t=e*60,n=t*60,s=n*24,r=s*30,o=s*365,l=(i==1?na(10,0,3,bl).filter(Em):na(10,-3,0,bl)).concat([e,e*5,e*10,e*15,e*30,t,t*5,t*10,t*15,t*30,n,n*2,n*3,n*4,n*6,n*8,n*12,s,s*2,s*3,s*4,s*5,s*6,s*7,s*8,s*9,s*10,s*15,r,r*2,r*3,r*4,r*6,o,o*2,o*5,o*10,o*25,o*50,o*100]),c=[[o,Cm,Tt,Tt,Tt,Tt,Tt,Tt,1],[s*28,"{MMM}",Yp,Tt,Tt,Tt,Tt,Tt,1],[s,Pm,Yp,Tt,Tt,Tt,Tt,Tt,1],[n,"{h}"+Im,gl,Tt,Qo,Tt,Tt,Tt,1],[t,Vr,gl,Tt,Qo,Tt,Tt,Tt,1],[e,Zp,gl+" "+Vr,Tt,Qo+" "+Vr,Tt,$p,Tt,1],[i,Zp+".{fff}",gl+" "+Vr,Tt,Qo+" "+Vr,Tt,$p,Tt,1]];function h(d){return(u,f,m,y,p,g)=>{let b=[],E=p>=o,T=p>=r&&p<o,P=d(m),v=Ot(P*i,3),x=Lu(P.getFullYear(),E?0:P.getMonth(),T||E?1:P.getDate()),A=Ot(x*i,3);if(T||E){let O=T?p/r:0,I=E?p/o:0,N=v==A?v:Ot(Lu(x.getFullYear()+I,x.getMonth()+O,1)*i,3),W=new Date(fn(N/i)),D=W.getFullYear(),V=W.getMonth();for(let H=0;N<=y;H++){let J=Lu(D+I*H,V+O*H,1),k=J-d(Ot(J*i,3));N=Ot((+J+k)*i,3),N<=y&&b.push(N)}}else{let O=p>=s?s:p,I=$n(m)-$n(v),N=A+I+wl(v-A,O);b.push(N);let W=d(N),D=W.getHours()+W.getMinutes()/t+W.getSeconds()/n,V=p/n,H=u.axes[f]._space,J=g/H;for(;N=Ot(N+p,i==1?0:3),!(N>y);)if(V>1){let k=$n(Ot(D+V,6))%24,Q=d(N).getHours()-k;Q>1&&(Q=-1),N-=Q*n,D=(D+V)%24;let he=b[b.length-1];Ot((N-he)/p,3)*J>=.7&&b.push(N)}else b.push(N)}return b}}return[l,c,h]}var[Py,Iy,Ly]=Lm(1),[Ny,Dy,Fy]=Lm(.001);na(2,-53,53,[1]);function Jp(i,e){return i.map(t=>t.map((n,s)=>s==0||s==8||n==null?n:e(s==1||t[8]==0?n:t[1]+n)))}function Kp(i,e){return(t,n,s,r,o)=>{let a=e.find(m=>o>=m[0])||e[e.length-1],l,c,h,d,u,f;return n.map(m=>{let y=i(m),p=y.getFullYear(),g=y.getMonth(),b=y.getDate(),E=y.getHours(),T=y.getMinutes(),P=y.getSeconds(),v=p!=l&&a[2]||g!=c&&a[3]||b!=h&&a[4]||E!=d&&a[5]||T!=u&&a[6]||P!=f&&a[7]||a[1];return l=p,c=g,h=b,d=E,u=T,f=P,v(y)})}}function Uy(i,e){let t=ju(e);return(n,s,r,o,a)=>s.map(l=>t(i(l)))}function Lu(i,e,t){return new Date(i,e,t)}function jp(i,e){return e(i)}var Oy="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function Qp(i,e){return(t,n,s,r)=>r==null?qu:e(i(n))}function By(i,e){let t=i.series[e];return t.width?t.stroke(i,e):t.points.width?t.points.stroke(i,e):null}function ky(i,e){return i.series[e].fill(i,e)}var zy={show:!0,live:!0,isolate:!1,mount:ry,markers:{show:!0,width:2,stroke:By,fill:ky,dash:"solid"},idx:null,idxs:null,values:[]};function Vy(i,e){let t=i.cursor.points,n=ci(),s=t.size(i,e);Gt(n,Ko,s),Gt(n,jo,s);let r=s/-2;Gt(n,"marginLeft",r),Gt(n,"marginTop",r);let o=t.width(i,e,s);return o&&Gt(n,"borderWidth",o),n}function Gy(i,e){let t=i.series[e].points;return t._fill||t._stroke}function Hy(i,e){let t=i.series[e].points;return t._stroke||t._fill}function Wy(i,e){return i.series[e].points.size}var Nu=[0,0];function Xy(i,e,t){return Nu[0]=e,Nu[1]=t,Nu}function xl(i,e,t,n=!0){return s=>{s.button==0&&(!n||s.target==e)&&t(s)}}function Du(i,e,t,n=!0){return s=>{(!n||s.target==e)&&t(s)}}var qy={show:!0,x:!0,y:!0,lock:!1,move:Xy,points:{one:!1,show:Vy,size:Wy,width:0,stroke:Hy,fill:Gy},bind:{mousedown:xl,mouseup:xl,click:xl,dblclick:xl,mousemove:Du,mouseleave:Du,mouseenter:Du},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(i,e)=>{e.stopPropagation(),e.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(i,e,t,n,s)=>n-s,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},Nm={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},ed=cn({},Nm,{filter:ym}),Dm=cn({},ed,{size:10}),Fm=cn({},Nm,{show:!1}),td='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',Um="bold "+td,Om=1.5,em={show:!0,scale:"x",stroke:Xu,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:Um,side:2,grid:ed,ticks:Dm,border:Fm,font:td,lineGap:Om,rotate:0},Yy="Value",$y="Time",tm={show:!0,scale:"x",auto:!1,sorted:1,min:Ut,max:-Ut,idxs:[]};function Zy(i,e,t,n,s){return e.map(r=>r==null?"":Ju(r))}function Jy(i,e,t,n,s,r,o){let a=[],l=Ds.get(s)||0;t=o?t:Ot(wl(t,s),l);for(let c=t;c<=n;c=Ot(c+s,l))a.push(Object.is(c,-0)?0:c);return a}function zu(i,e,t,n,s,r,o){let a=[],l=i.scales[i.axes[e].scale].log,c=l==10?cs:gm,h=$n(c(t));s=Hr(l,h),l==10&&(s=tr[Ai(s,tr)]);let d=t,u=s*l;l==10&&(u=tr[Ai(u,tr)]);do a.push(d),d=d+s,l==10&&!Ds.has(d)&&(d=Ot(d,Ds.get(s))),d>=u&&(s=d,u=s*l,l==10&&(u=tr[Ai(u,tr)]));while(d<=n);return a}function Ky(i,e,t,n,s,r,o){let l=i.scales[i.axes[e].scale].asinh,c=n>l?zu(i,e,On(l,t),n,s):[l],h=n>=0&&t<=0?[0]:[];return(t<-l?zu(i,e,On(l,-n),-t,s):[l]).reverse().map(u=>-u).concat(h,c)}var Bm=/./,jy=/[12357]/,Qy=/[125]/,nm=/1/,Vu=(i,e,t,n)=>i.map((s,r)=>e==4&&s==0||r%n==0&&t.test(s.toExponential()[s<0?1:0])?s:null);function ev(i,e,t,n,s){let r=i.axes[t],o=r.scale,a=i.scales[o],l=i.valToPos,c=r._space,h=l(10,o),d=l(9,o)-h>=c?Bm:l(7,o)-h>=c?jy:l(5,o)-h>=c?Qy:nm;if(d==nm){let u=pn(l(1,o)-h);if(u<c)return Vu(e.slice().reverse(),a.distr,d,hi(c/u)).reverse()}return Vu(e,a.distr,d,1)}function tv(i,e,t,n,s){let r=i.axes[t],o=r.scale,a=r._space,l=i.valToPos,c=pn(l(1,o)-l(2,o));return c<a?Vu(e.slice().reverse(),3,Bm,hi(a/c)).reverse():e}function nv(i,e,t,n){return n==null?qu:e==null?"":Ju(e)}var im={show:!0,scale:"y",stroke:Xu,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:Um,side:3,grid:ed,ticks:Dm,border:Fm,font:td,lineGap:Om,rotate:0};function iv(i,e){let t=3+(i||1)*2;return Ot(t*e,3)}function sv(i,e){let{scale:t,idxs:n}=i.series[0],s=i._data[0],r=i.valToPos(s[n[0]],t,!0),o=i.valToPos(s[n[1]],t,!0),a=pn(o-r),l=i.series[e],c=a/(l.points.space*wt);return n[1]-n[0]<=c}var sm={scale:null,auto:!0,sorted:0,min:Ut,max:-Ut},km=(i,e,t,n,s)=>s,rm={show:!0,auto:!0,sorted:0,gaps:km,alpha:1,facets:[cn({},sm,{scale:"x"}),cn({},sm,{scale:"y"})]},om={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:km,alpha:1,points:{show:sv,filter:null},values:null,min:Ut,max:-Ut,idxs:[],path:null,clip:null};function rv(i,e,t,n,s){return t/10}var zm={time:!0,auto:!0,distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},ov=cn({},zm,{time:!1,ori:1}),am={};function Vm(i,e){let t=am[i];return t||(t={key:i,plots:[],sub(n){t.plots.push(n)},unsub(n){t.plots=t.plots.filter(s=>s!=n)},pub(n,s,r,o,a,l,c){for(let h=0;h<t.plots.length;h++)t.plots[h]!=s&&t.plots[h].pub(n,s,r,o,a,l,c)}},i!=null&&(am[i]=t)),t}var qr=1,Gu=2;function rr(i,e,t){let n=i.mode,s=i.series[e],r=n==2?i._data[e]:i._data,o=i.scales,a=i.bbox,l=r[0],c=n==2?r[1]:r[e],h=n==2?o[s.facets[0].scale]:o[i.series[0].scale],d=n==2?o[s.facets[1].scale]:o[s.scale],u=a.left,f=a.top,m=a.width,y=a.height,p=i.valToPosH,g=i.valToPosV;return h.ori==0?t(s,l,c,h,d,p,g,u,f,m,y,El,$r,Cl,Hm,Xm):t(s,l,c,h,d,g,p,f,u,y,m,Rl,Zr,sd,Wm,qm)}function nd(i,e){let t=0,n=0,s=bt(i.bands,Ku);for(let r=0;r<s.length;r++){let o=s[r];o.series[0]==e?t=o.dir:o.series[1]==e&&(o.dir==1?n|=1:n|=2)}return[t,n==1?-1:n==2?1:n==3?2:0]}function av(i,e,t,n,s){let r=i.mode,o=i.series[e],a=r==2?o.facets[1].scale:o.scale,l=i.scales[a];return s==-1?l.min:s==1?l.max:l.distr==3?l.dir==1?l.min:l.max:0}function hs(i,e,t,n,s,r){return rr(i,e,(o,a,l,c,h,d,u,f,m,y,p)=>{let g=o.pxRound,b=c.dir*(c.ori==0?1:-1),E=c.ori==0?$r:Zr,T,P;b==1?(T=t,P=n):(T=n,P=t);let v=g(d(a[T],c,y,f)),x=g(u(l[T],h,p,m)),A=g(d(a[P],c,y,f)),O=g(u(r==1?h.max:h.min,h,p,m)),I=new Path2D(s);return E(I,A,O),E(I,v,O),E(I,v,x),I})}function Al(i,e,t,n,s,r){let o=null;if(i.length>0){o=new Path2D;let a=e==0?Cl:sd,l=t;for(let d=0;d<i.length;d++){let u=i[d];if(u[1]>u[0]){let f=u[0]-l;f>0&&a(o,l,n,f,n+r),l=u[1]}}let c=t+s-l,h=10;c>0&&a(o,l,n-h/2,c,n+r+h)}return o}function lv(i,e,t){let n=i[i.length-1];n&&n[0]==e?n[1]=t:i.push([e,t])}function id(i,e,t,n,s,r,o){let a=[],l=i.length;for(let c=s==1?t:n;c>=t&&c<=n;c+=s)if(e[c]===null){let d=c,u=c;if(s==1)for(;++c<=n&&e[c]===null;)u=c;else for(;--c>=t&&e[c]===null;)u=c;let f=r(i[d]),m=u==d?f:r(i[u]),y=d-s;f=o<=0&&y>=0&&y<l?r(i[y]):f;let g=u+s;m=o>=0&&g>=0&&g<l?r(i[g]):m,m>=f&&a.push([f,m])}return a}function lm(i){return i==0?_m:i==1?fn:e=>er(e,i)}function Gm(i){let e=i==0?El:Rl,t=i==0?(s,r,o,a,l,c)=>{s.arcTo(r,o,a,l,c)}:(s,r,o,a,l,c)=>{s.arcTo(o,r,l,a,c)},n=i==0?(s,r,o,a,l)=>{s.rect(r,o,a,l)}:(s,r,o,a,l)=>{s.rect(o,r,l,a)};return(s,r,o,a,l,c=0,h=0)=>{c==0&&h==0?n(s,r,o,a,l):(c=Ei(c,a/2,l/2),h=Ei(h,a/2,l/2),e(s,r+c,o),t(s,r+a,o,r+a,o+l,c),t(s,r+a,o+l,r,o+l,h),t(s,r,o+l,r,o,h),t(s,r,o,r+a,o,c),s.closePath())}}var El=(i,e,t)=>{i.moveTo(e,t)},Rl=(i,e,t)=>{i.moveTo(t,e)},$r=(i,e,t)=>{i.lineTo(e,t)},Zr=(i,e,t)=>{i.lineTo(t,e)},Cl=Gm(0),sd=Gm(1),Hm=(i,e,t,n,s,r)=>{i.arc(e,t,n,s,r)},Wm=(i,e,t,n,s,r)=>{i.arc(t,e,n,s,r)},Xm=(i,e,t,n,s,r,o)=>{i.bezierCurveTo(e,t,n,s,r,o)},qm=(i,e,t,n,s,r,o)=>{i.bezierCurveTo(t,e,s,n,o,r)};function Ym(i){return(e,t,n,s,r)=>rr(e,t,(o,a,l,c,h,d,u,f,m,y,p)=>{let{pxRound:g,points:b}=o,E,T;c.ori==0?(E=El,T=Hm):(E=Rl,T=Wm);let P=Ot(b.width*wt,3),v=(b.size-b.width)/2*wt,x=Ot(v*2,3),A=new Path2D,O=new Path2D,{left:I,top:N,width:W,height:D}=e.bbox;Cl(O,I-x,N-x,W+x*2,D+x*2);let V=H=>{if(l[H]!=null){let J=g(d(a[H],c,y,f)),k=g(u(l[H],h,p,m));E(A,J+v,k),T(A,J,k,v,0,_l*2)}};if(r)r.forEach(V);else for(let H=n;H<=s;H++)V(H);return{stroke:P>0?A:null,fill:A,clip:O,flags:qr|Gu}})}function $m(i){return(e,t,n,s,r,o)=>{n!=s&&(r!=n&&o!=n&&i(e,t,n),r!=s&&o!=s&&i(e,t,s),i(e,t,o))}}var cv=$m($r),hv=$m(Zr);function Zm(i){let e=bt(i?.alignGaps,0);return(t,n,s,r)=>rr(t,n,(o,a,l,c,h,d,u,f,m,y,p)=>{[s,r]=Sl(l,s,r);let g=o.pxRound,b=D=>g(d(D,c,y,f)),E=D=>g(u(D,h,p,m)),T,P;c.ori==0?(T=$r,P=cv):(T=Zr,P=hv);let v=c.dir*(c.ori==0?1:-1),x={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:qr},A=x.stroke,O=!1;if(r-s>=y*4){let D=fe=>t.posToVal(fe,c.key,!0),V=null,H=null,J,k,ie,Z=b(a[v==1?s:r]),Q=b(a[s]),he=b(a[r]),ce=D(v==1?Q+1:he-1);for(let fe=v==1?s:r;fe>=s&&fe<=r;fe+=v){let j=a[fe],xe=(v==1?j<ce:j>ce)?Z:b(j),Te=l[fe];xe==Z?Te!=null?(k=Te,V==null?(T(A,xe,E(k)),J=V=H=k):k<V?V=k:k>H&&(H=k)):Te===null&&(O=!0):(V!=null&&P(A,Z,E(V),E(H),E(J),E(k)),Te!=null?(k=Te,T(A,xe,E(k)),V=H=J=k):(V=H=null,Te===null&&(O=!0)),Z=xe,ce=D(Z+v))}V!=null&&V!=H&&ie!=Z&&P(A,Z,E(V),E(H),E(J),E(k))}else for(let D=v==1?s:r;D>=s&&D<=r;D+=v){let V=l[D];V===null?O=!0:V!=null&&T(A,b(a[D]),E(V))}let[N,W]=nd(t,n);if(o.fill!=null||N!=0){let D=x.fill=new Path2D(A),V=o.fillTo(t,n,o.min,o.max,N),H=E(V),J=b(a[s]),k=b(a[r]);v==-1&&([k,J]=[J,k]),T(D,k,H),T(D,J,H)}if(!o.spanGaps){let D=[];O&&D.push(...id(a,l,s,r,v,b,e)),x.gaps=D=o.gaps(t,n,s,r,D),x.clip=Al(D,c.ori,f,m,y,p)}return W!=0&&(x.band=W==2?[hs(t,n,s,r,A,-1),hs(t,n,s,r,A,1)]:hs(t,n,s,r,A,W)),x})}function uv(i){let e=bt(i.align,1),t=bt(i.ascDesc,!1),n=bt(i.alignGaps,0),s=bt(i.extend,!1);return(r,o,a,l)=>rr(r,o,(c,h,d,u,f,m,y,p,g,b,E)=>{[a,l]=Sl(d,a,l);let T=c.pxRound,{left:P,width:v}=r.bbox,x=Q=>T(m(Q,u,b,p)),A=Q=>T(y(Q,f,E,g)),O=u.ori==0?$r:Zr,I={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:qr},N=I.stroke,W=u.dir*(u.ori==0?1:-1),D=A(d[W==1?a:l]),V=x(h[W==1?a:l]),H=V,J=V;s&&e==-1&&(J=P,O(N,J,D)),O(N,V,D);for(let Q=W==1?a:l;Q>=a&&Q<=l;Q+=W){let he=d[Q];if(he==null)continue;let ce=x(h[Q]),fe=A(he);e==1?O(N,ce,D):O(N,H,fe),O(N,ce,fe),D=fe,H=ce}let k=H;s&&e==1&&(k=P+v,O(N,k,D));let[ie,Z]=nd(r,o);if(c.fill!=null||ie!=0){let Q=I.fill=new Path2D(N),he=c.fillTo(r,o,c.min,c.max,ie),ce=A(he);O(Q,k,ce),O(Q,J,ce)}if(!c.spanGaps){let Q=[];Q.push(...id(h,d,a,l,W,x,n));let he=c.width*wt/2,ce=t||e==1?he:-he,fe=t||e==-1?-he:he;Q.forEach(j=>{j[0]+=ce,j[1]+=fe}),I.gaps=Q=c.gaps(r,o,a,l,Q),I.clip=Al(Q,u.ori,p,g,b,E)}return Z!=0&&(I.band=Z==2?[hs(r,o,a,l,N,-1),hs(r,o,a,l,N,1)]:hs(r,o,a,l,N,Z)),I})}function cm(i,e,t,n,s,r,o=Ut){if(i.length>1){let a=null;for(let l=0,c=1/0;l<i.length;l++)if(e[l]!==void 0){if(a!=null){let h=pn(i[l]-i[a]);h<c&&(c=h,o=pn(t(i[l],n,s,r)-t(i[a],n,s,r)))}a=l}}return o}function dv(i){i=i||ta;let e=bt(i.size,[.6,Ut,1]),t=i.align||0,n=i.gap||0,s=i.radius;s=s==null?[0,0]:typeof s=="number"?[s,0]:s;let r=pt(s),o=1-e[0],a=bt(e[1],Ut),l=bt(e[2],1),c=bt(i.disp,ta),h=bt(i.each,f=>{}),{fill:d,stroke:u}=c;return(f,m,y,p)=>rr(f,m,(g,b,E,T,P,v,x,A,O,I,N)=>{let W=g.pxRound,D=t,V=n*wt,H=a*wt,J=l*wt,k,ie;T.ori==0?[k,ie]=r(f,m):[ie,k]=r(f,m);let Z=T.dir*(T.ori==0?1:-1),Q=T.ori==0?Cl:sd,he=T.ori==0?h:(Ae,Ze,st,_e,Dt,ze,Xe)=>{h(Ae,Ze,st,Dt,_e,Xe,ze)},ce=bt(f.bands,Ku).find(Ae=>Ae.series[0]==m),fe=ce!=null?ce.dir:0,j=g.fillTo(f,m,g.min,g.max,fe),me=W(x(j,P,N,O)),xe,Te,be,Ge=I,it=W(g.width*wt),ke=!1,lt=null,ht=null,tt=null,Xt=null;d!=null&&(it==0||u!=null)&&(ke=!0,lt=d.values(f,m,y,p),ht=new Map,new Set(lt).forEach(Ae=>{Ae!=null&&ht.set(Ae,new Path2D)}),it>0&&(tt=u.values(f,m,y,p),Xt=new Map,new Set(tt).forEach(Ae=>{Ae!=null&&Xt.set(Ae,new Path2D)})));let{x0:Et,size:xn}=c;if(Et!=null&&xn!=null){D=1,b=Et.values(f,m,y,p),Et.unit==2&&(b=b.map(st=>f.posToVal(A+st*I,T.key,!0)));let Ae=xn.values(f,m,y,p);xn.unit==2?Te=Ae[0]*I:Te=v(Ae[0],T,I,A)-v(0,T,I,A),Ge=cm(b,E,v,T,I,A,Ge),be=Ge-Te+V}else Ge=cm(b,E,v,T,I,A,Ge),be=Ge*o+V,Te=Ge-be;be<1&&(be=0),it>=Te/2&&(it=0),be<5&&(W=_m);let Rt=be>0,un=Ge-be-(Rt?it:0);Te=W(ku(un,J,H)),xe=(D==0?Te/2:D==Z?0:Te)-D*Z*((D==0?V/2:0)+(Rt?it/2:0));let _t={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},sn=ke?null:new Path2D,Zt=null;if(ce!=null)Zt=f.data[ce.series[1]];else{let{y0:Ae,y1:Ze}=c;Ae!=null&&Ze!=null&&(E=Ze.values(f,m,y,p),Zt=Ae.values(f,m,y,p))}let rn=k*Te,U=ie*Te;for(let Ae=Z==1?y:p;Ae>=y&&Ae<=p;Ae+=Z){let Ze=E[Ae];if(Ze==null)continue;if(Zt!=null){let X=Zt[Ae]??0;if(Ze-X==0)continue;me=x(X,P,N,O)}let st=T.distr!=2||c!=null?b[Ae]:Ae,_e=v(st,T,I,A),Dt=x(bt(Ze,j),P,N,O),ze=W(_e-xe),Xe=W(On(Dt,me)),R=W(Ei(Dt,me)),S=Xe-R;if(Ze!=null){let X=Ze<0?U:rn,ae=Ze<0?rn:U;ke?(it>0&&tt[Ae]!=null&&Q(Xt.get(tt[Ae]),ze,R+$n(it/2),Te,On(0,S-it),X,ae),lt[Ae]!=null&&Q(ht.get(lt[Ae]),ze,R+$n(it/2),Te,On(0,S-it),X,ae)):Q(sn,ze,R+$n(it/2),Te,On(0,S-it),X,ae),he(f,m,Ae,ze-it/2,R,Te+it,S)}}return it>0?_t.stroke=ke?Xt:sn:ke||(_t._fill=g.width==0?g._fill:g._stroke??g._fill,_t.width=0),_t.fill=ke?ht:sn,_t})}function fv(i,e){let t=bt(e?.alignGaps,0);return(n,s,r,o)=>rr(n,s,(a,l,c,h,d,u,f,m,y,p,g)=>{[r,o]=Sl(c,r,o);let b=a.pxRound,E=k=>b(u(k,h,p,m)),T=k=>b(f(k,d,g,y)),P,v,x;h.ori==0?(P=El,x=$r,v=Xm):(P=Rl,x=Zr,v=qm);let A=h.dir*(h.ori==0?1:-1),O=E(l[A==1?r:o]),I=O,N=[],W=[];for(let k=A==1?r:o;k>=r&&k<=o;k+=A)if(c[k]!=null){let Z=l[k],Q=E(Z);N.push(I=Q),W.push(T(c[k]))}let D={stroke:i(N,W,P,x,v,b),fill:null,clip:null,band:null,gaps:null,flags:qr},V=D.stroke,[H,J]=nd(n,s);if(a.fill!=null||H!=0){let k=D.fill=new Path2D(V),ie=a.fillTo(n,s,a.min,a.max,H),Z=T(ie);x(k,I,Z),x(k,O,Z)}if(!a.spanGaps){let k=[];k.push(...id(l,c,r,o,A,E,t)),D.gaps=k=a.gaps(n,s,r,o,k),D.clip=Al(k,h.ori,m,y,p,g)}return J!=0&&(D.band=J==2?[hs(n,s,r,o,V,-1),hs(n,s,r,o,V,1)]:hs(n,s,r,o,V,J)),D})}function pv(i){return fv(mv,i)}function mv(i,e,t,n,s,r){let o=i.length;if(o<2)return null;let a=new Path2D;if(t(a,i[0],e[0]),o==2)n(a,i[1],e[1]);else{let l=Array(o),c=Array(o-1),h=Array(o-1),d=Array(o-1);for(let u=0;u<o-1;u++)h[u]=e[u+1]-e[u],d[u]=i[u+1]-i[u],c[u]=h[u]/d[u];l[0]=c[0];for(let u=1;u<o-1;u++)c[u]===0||c[u-1]===0||c[u-1]>0!=c[u]>0?l[u]=0:(l[u]=3*(d[u-1]+d[u])/((2*d[u]+d[u-1])/c[u-1]+(d[u]+2*d[u-1])/c[u]),isFinite(l[u])||(l[u]=0));l[o-1]=c[o-2];for(let u=0;u<o-1;u++)s(a,i[u]+d[u]/3,e[u]+l[u]*d[u]/3,i[u+1]-d[u]/3,e[u+1]-l[u+1]*d[u]/3,i[u+1],e[u+1])}return a}var Hu=new Set;function hm(){for(let i of Hu)i.syncRect(!0)}Yr&&(ir(Z_,Gr,hm),ir(J_,Gr,hm,!0),ir(yl,Gr,()=>{nn.pxRatio=wt}));var gv=Zm(),xv=Ym();function um(i,e,t,n){return(n?[i[0],i[1]].concat(i.slice(2)):[i[0]].concat(i.slice(1))).map((r,o)=>Wu(r,o,e,t))}function _v(i,e){return i.map((t,n)=>n==0?{}:cn({},e,t))}function Wu(i,e,t,n){return cn({},e==0?t:n,i)}function Jm(i,e,t){return e==null?Wr:[e,t]}var yv=Jm;function vv(i,e,t){return e==null?Wr:vl(e,t,Zu,!0)}function Km(i,e,t,n){return e==null?Wr:Ml(e,t,i.scales[n].log,!1)}var bv=Km;function jm(i,e,t,n){return e==null?Wr:$u(e,t,i.scales[n].log,!1)}var Sv=jm;function Mv(i,e,t,n,s){let r=On(Hp(i),Hp(e)),o=e-i,a=Ai(s/n*o,t);do{let l=t[a],c=n*l/o;if(c>=s&&r+(l<5?Ds.get(l):0)<=17)return[l,c]}while(++a<t.length);return[0,0]}function dm(i){let e,t;return i=i.replace(/(\d+)px/,(n,s)=>(e=fn((t=+s)*wt))+"px"),[i,e,t]}function wv(i){i.show&&[i.font,i.labelFont].forEach(e=>{let t=Ot(e[2]*wt,1);e[0]=e[0].replace(/[0-9.]+px/,t+"px"),e[1]=t})}function nn(i,e,t){let n={mode:bt(i.mode,1)},s=n.mode;function r(_,M,C,L){let z=M.valToPct(_);return L+C*(M.dir==-1?1-z:z)}function o(_,M,C,L){let z=M.valToPct(_);return L+C*(M.dir==-1?z:1-z)}function a(_,M,C,L){return M.ori==0?r(_,M,C,L):o(_,M,C,L)}n.valToPosH=r,n.valToPosV=o;let l=!1;n.status=0;let c=n.root=ci(I_);if(i.id!=null&&(c.id=i.id),Yn(c,i.class),i.title){let _=ci(D_,c);_.textContent=i.title}let h=Ti("canvas"),d=n.ctx=h.getContext("2d"),u=ci(F_,c);ir("click",u,_=>{_.target===m&&(kt!=Ir||qt!=Lr)&&An.click(n,_)},!0);let f=n.under=ci(U_,u);u.appendChild(h);let m=n.over=ci(O_,u);i=Xr(i);let y=+bt(i.pxAlign,1),p=lm(y);(i.plugins||[]).forEach(_=>{_.opts&&(i=_.opts(n,i)||i)});let g=i.ms||.001,b=n.series=s==1?um(i.series||[],tm,om,!1):_v(i.series||[null],rm),E=n.axes=um(i.axes||[],em,im,!0),T=n.scales={},P=n.bands=i.bands||[];P.forEach(_=>{_.fill=pt(_.fill||null),_.dir=bt(_.dir,-1)});let v=s==2?b[1].facets[0].scale:b[0].scale,x={axes:as,series:rt},A=(i.drawOrder||["axes","series"]).map(_=>x[_]);function O(_){let M=_.distr==3?C=>cs(C>0?C:_.clamp(n,C,_.min,_.max,_.key)):_.distr==4?C=>Iu(C,_.asinh):_.distr==100?C=>_.fwd(C):C=>C;return C=>{let L=M(C),{_min:z,_max:$}=_,oe=$-z;return(L-z)/oe}}function I(_){let M=T[_];if(M==null){let C=(i.scales||ta)[_]||ta;if(C.from!=null){I(C.from);let L=cn({},T[C.from],C,{key:_});L.valToPct=O(L),T[_]=L}else{M=T[_]=cn({},_==v?zm:ov,C),M.key=_;let L=M.time,z=M.range,$=Ns(z);if((_!=v||s==2&&!L)&&($&&(z[0]==null||z[1]==null)&&(z={min:z[0]==null?zp:{mode:1,hard:z[0],soft:z[0]},max:z[1]==null?zp:{mode:1,hard:z[1],soft:z[1]}},$=!1),!$&&Tl(z))){let oe=z;z=(ue,ve,Le)=>ve==null?Wr:vl(ve,Le,oe)}M.range=pt(z||(L?yv:_==v?M.distr==3?bv:M.distr==4?Sv:Jm:M.distr==3?Km:M.distr==4?jm:vv)),M.auto=pt($?!1:M.auto),M.clamp=pt(M.clamp||rv),M._min=M._max=null,M.valToPct=O(M)}}}I("x"),I("y"),s==1&&b.forEach(_=>{I(_.scale)}),E.forEach(_=>{I(_.scale)});for(let _ in i.scales)I(_);let N=T[v],W=N.distr,D,V;N.ori==0?(Yn(c,L_),D=r,V=o):(Yn(c,N_),D=o,V=r);let H={};for(let _ in T){let M=T[_];(M.min!=null||M.max!=null)&&(H[_]={min:M.min,max:M.max},M.min=M.max=null)}let J=i.tzDate||(_=>new Date(fn(_/g))),k=i.fmtDate||ju,ie=g==1?Ly(J):Fy(J),Z=Kp(J,Jp(g==1?Iy:Dy,k)),Q=Qp(J,jp(Oy,k)),he=[],ce=n.legend=cn({},zy,i.legend),fe=n.cursor=cn({},qy,{drag:{y:s==2}},i.cursor),j=ce.show,me=fe.show,xe=ce.markers;ce.idxs=he,xe.width=pt(xe.width),xe.dash=pt(xe.dash),xe.stroke=pt(xe.stroke),xe.fill=pt(xe.fill);let Te,be,Ge,it=[],ke=[],lt,ht=!1,tt={};if(ce.live){let _=b[1]?b[1].values:null;ht=_!=null,lt=ht?_(n,1,0):{_:0};for(let M in lt)tt[M]=qu}if(j)if(Te=Ti("table",H_,c),Ge=Ti("tbody",null,Te),ce.mount(n,Te),ht){be=Ti("thead",null,Te,Ge);let _=Ti("tr",null,be);Ti("th",null,_);for(var Xt in lt)Ti("th",Ep,_).textContent=Xt}else Yn(Te,X_),ce.live&&Yn(Te,W_);let Et={show:!0},xn={show:!1};function Rt(_,M){if(M==0&&(ht||!ce.live||s==2))return Wr;let C=[],L=Ti("tr",q_,Ge,Ge.childNodes[M]);Yn(L,_.class),_.show||Yn(L,nr);let z=Ti("th",null,L);if(xe.show){let ue=ci(Y_,z);if(M>0){let ve=xe.width(n,M);ve&&(ue.style.border=ve+"px "+xe.dash(n,M)+" "+xe.stroke(n,M)),ue.style.background=xe.fill(n,M)}}let $=ci(Ep,z);_.label instanceof HTMLElement?$.appendChild(_.label):$.textContent=_.label,M>0&&(xe.show||($.style.color=_.width>0?xe.stroke(n,M):xe.fill(n,M)),_t("click",z,ue=>{if(fe._lock)return;He(ue);let ve=b.indexOf(_);if((ue.ctrlKey||ue.metaKey)!=ce.isolate){let Le=b.some((Ne,Oe)=>Oe>0&&Oe!=ve&&Ne.show);b.forEach((Ne,Oe)=>{Oe>0&&ki(Oe,Le?Oe==ve?Et:xn:Et,!0,ln.setSeries)})}else ki(ve,{show:!_.show},!0,ln.setSeries)},!1),Ue&&_t(Ip,z,ue=>{fe._lock||(He(ue),ki(b.indexOf(_),Dr,!0,ln.setSeries))},!1));for(var oe in lt){let ue=Ti("td",$_,L);ue.textContent="--",C.push(ue)}return[L,C]}let un=new Map;function _t(_,M,C,L=!0){let z=un.get(M)||{},$=fe.bind[_](n,M,C,L);$&&(ir(_,M,z[_]=$),un.set(M,z))}function sn(_,M,C){let L=un.get(M)||{};for(let z in L)(_==null||z==_)&&(Bu(z,M,L[z]),delete L[z]);_==null&&un.delete(M)}let Zt=0,rn=0,U=0,Ae=0,Ze=0,st=0,_e=Ze,Dt=st,ze=U,Xe=Ae,R=0,S=0,X=0,ae=0;n.bbox={};let se=!1,ge=!1,ye=!1,ee=!1,ne=!1,de=!1;function De(_,M,C){(C||_!=n.width||M!=n.height)&&F(_,M),ot(!1),ye=!0,ge=!0,Tn()}function F(_,M){n.width=Zt=U=_,n.height=rn=Ae=M,Ze=st=0,Ee(),Re();let C=n.bbox;R=C.left=er(Ze*wt,.5),S=C.top=er(st*wt,.5),X=C.width=er(U*wt,.5),ae=C.height=er(Ae*wt,.5)}let te=3;function le(){let _=!1,M=0;for(;!_;){M++;let C=Rr(M),L=Bi(M);_=M==te||C&&L,_||(F(n.width,n.height),ge=!0)}}function pe({width:_,height:M}){De(_,M)}n.setSize=pe;function Ee(){let _=!1,M=!1,C=!1,L=!1;E.forEach((z,$)=>{if(z.show&&z._show){let{side:oe,_size:ue}=z,ve=oe%2,Le=z.label!=null?z.labelSize:0,Ne=ue+Le;Ne>0&&(ve?(U-=Ne,oe==3?(Ze+=Ne,L=!0):C=!0):(Ae-=Ne,oe==0?(st+=Ne,_=!0):M=!0))}}),Ui[0]=_,Ui[1]=C,Ui[2]=M,Ui[3]=L,U-=_i[1]+_i[3],Ze+=_i[3],Ae-=_i[2]+_i[0],st+=_i[0]}function Re(){let _=Ze+U,M=st+Ae,C=Ze,L=st;function z($,oe){switch($){case 1:return _+=oe,_-oe;case 2:return M+=oe,M-oe;case 3:return C-=oe,C+oe;case 0:return L-=oe,L+oe}}E.forEach(($,oe)=>{if($.show&&$._show){let ue=$.side;$._pos=z(ue,$._size),$.label!=null&&($._lpos=z(ue,$.labelSize))}})}if(fe.dataIdx==null){let _=fe.hover,M=_.skip=new Set(_.skip??[]);M.add(void 0);let C=_.prox=pt(_.prox),L=_.bias??=0;fe.dataIdx=(z,$,oe,ue)=>{if($==0)return oe;let ve=oe,Le=C(z,$,oe,ue)??Ut,Ne=Le>=0&&Le<Ut,Oe=N.ori==0?U:Ae,nt=fe.left,Mt=e[0],vt=e[$];if(M.has(vt[oe])){ve=null;let ut=null,Ke=null,We;if(L==0||L==-1)for(We=oe;ut==null&&We-- >0;)M.has(vt[We])||(ut=We);if(L==0||L==1)for(We=oe;Ke==null&&We++<vt.length;)M.has(vt[We])||(Ke=We);if(ut!=null||Ke!=null)if(Ne){let Vt=ut==null?-1/0:D(Mt[ut],N,Oe,0),Kt=Ke==null?1/0:D(Mt[Ke],N,Oe,0),Sn=nt-Vt,Nt=Kt-nt;Sn<=Nt?Sn<=Le&&(ve=ut):Nt<=Le&&(ve=Ke)}else ve=Ke==null?ut:ut==null?Ke:oe-ut<=Ke-oe?ut:Ke}else Ne&&pn(nt-D(Mt[oe],N,Oe,0))>Le&&(ve=null);return ve}}let He=_=>{fe.event=_};fe.idxs=he,fe._lock=!1;let re=fe.points;re.show=pt(re.show),re.size=pt(re.size),re.stroke=pt(re.stroke),re.width=pt(re.width),re.fill=pt(re.fill);let Ye=n.focus=cn({},i.focus||{alpha:.3},fe.focus),Ue=Ye.prox>=0,we=Ue&&re.one,qe=[],Ft=[],_n=[];function Do(_,M){let C=re.show(n,M);if(C instanceof HTMLElement)return Yn(C,G_),Yn(C,_.class),Hi(C,-10,-10,U,Ae),m.insertBefore(C,qe[M]),C}function Tr(_,M){if(s==1||M>0){let C=s==1&&T[_.scale].time,L=_.value;_.value=C?qp(L)?Qp(J,jp(L,k)):L||Q:L||nv,_.label=_.label||(C?$y:Yy)}if(we||M>0){_.width=_.width==null?1:_.width,_.paths=_.paths||gv||oy,_.fillTo=pt(_.fillTo||av),_.pxAlign=+bt(_.pxAlign,y),_.pxRound=lm(_.pxAlign),_.stroke=pt(_.stroke||null),_.fill=pt(_.fill||null),_._stroke=_._fill=_._paths=_._focus=null;let C=iv(On(1,_.width),1),L=_.points=cn({},{size:C,width:On(1,C*.2),stroke:_.stroke,space:C*2,paths:xv,_stroke:null,_fill:null},_.points);L.show=pt(L.show),L.filter=pt(L.filter),L.fill=pt(L.fill),L.stroke=pt(L.stroke),L.paths=pt(L.paths),L.pxAlign=_.pxAlign}if(j){let C=Rt(_,M);it.splice(M,0,C[0]),ke.splice(M,0,C[1]),ce.values.push(null)}if(me){he.splice(M,0,null);let C=null;we?M==0&&(C=Do(_,M)):M>0&&(C=Do(_,M)),qe.splice(M,0,C),Ft.splice(M,0,0),_n.splice(M,0,0)}bn("addSeries",M)}function lu(_,M){M=M??b.length,_=s==1?Wu(_,M,tm,om):Wu(_,M,{},rm),b.splice(M,0,_),Tr(b[M],M)}n.addSeries=lu;function Ka(_){if(b.splice(_,1),j){ce.values.splice(_,1),ke.splice(_,1);let M=it.splice(_,1)[0];sn(null,M.firstChild),M.remove()}me&&(he.splice(_,1),qe.splice(_,1)[0].remove(),Ft.splice(_,1),_n.splice(_,1)),bn("delSeries",_)}n.delSeries=Ka;let Ui=[!1,!1,!1,!1];function ss(_,M){if(_._show=_.show,_.show){let C=_.side%2,L=T[_.scale];L==null&&(_.scale=C?b[1].scale:v,L=T[_.scale]);let z=L.time;_.size=pt(_.size),_.space=pt(_.space),_.rotate=pt(_.rotate),Ns(_.incrs)&&_.incrs.forEach(oe=>{!Ds.has(oe)&&Ds.set(oe,bm(oe))}),_.incrs=pt(_.incrs||(L.distr==2?Ry:z?g==1?Py:Ny:tr)),_.splits=pt(_.splits||(z&&L.distr==1?ie:L.distr==3?zu:L.distr==4?Ky:Jy)),_.stroke=pt(_.stroke),_.grid.stroke=pt(_.grid.stroke),_.ticks.stroke=pt(_.ticks.stroke),_.border.stroke=pt(_.border.stroke);let $=_.values;_.values=Ns($)&&!Ns($[0])?pt($):z?Ns($)?Kp(J,Jp($,k)):qp($)?Uy(J,$):$||Z:$||Zy,_.filter=pt(_.filter||(L.distr>=3&&L.log==10?ev:L.distr==3&&L.log==2?tv:ym)),_.font=dm(_.font),_.labelFont=dm(_.labelFont),_._size=_.size(n,null,M,0),_._space=_._rotate=_._incrs=_._found=_._splits=_._values=null,_._size>0&&(Ui[M]=!0,_._el=ci(B_,u))}}function rs(_,M,C,L){let[z,$,oe,ue]=C,ve=M%2,Le=0;return ve==0&&(ue||$)&&(Le=M==0&&!z||M==2&&!oe?fn(em.size/3):0),ve==1&&(z||oe)&&(Le=M==1&&!$||M==3&&!ue?fn(im.size/2):0),Le}let Fo=n.padding=(i.padding||[rs,rs,rs,rs]).map(_=>pt(bt(_,rs))),_i=n._padding=Fo.map((_,M)=>_(n,M,Ui,0)),Jt,Qt=null,en=null,Oi=s==1?b[0].idxs:null,Gn=null,ws=!1;function Uo(_,M){if(e=_??[],n.data=n._data=e,s==2){Jt=0;for(let C=1;C<b.length;C++)Jt+=e[C][0].length}else{e.length==0&&(n.data=n._data=e=[[]]),Gn=e[0],Jt=Gn.length;let C=e;if(W==2){C=e.slice();let L=C[0]=Array(Jt);for(let z=0;z<Jt;z++)L[z]=z}n._data=e=C}if(ot(!0),bn("setData"),W==2&&(ye=!0),M!==!1){let C=N;C.auto(n,ws)?Oo():Es(v,C.min,C.max),ee=ee||fe.left>=0,de=!0,Tn()}}n.setData=Uo;function Oo(){ws=!0;let _,M;s==1&&(Jt>0?(Qt=Oi[0]=0,en=Oi[1]=Jt-1,_=e[0][Qt],M=e[0][en],W==2?(_=Qt,M=en):_==M&&(W==3?[_,M]=Ml(_,_,N.log,!1):W==4?[_,M]=$u(_,_,N.log,!1):N.time?M=_+fn(86400/g):[_,M]=vl(_,M,Zu,!0))):(Qt=Oi[0]=_=null,en=Oi[1]=M=null)),Es(v,_,M)}let Ar,Ts,Er,w,B,K,q,Y,Se,Ce;function Me(_,M,C,L,z,$){_??=Cp,C??=Ku,L??="butt",z??=Cp,$??="round",_!=Ar&&(d.strokeStyle=Ar=_),z!=Ts&&(d.fillStyle=Ts=z),M!=Er&&(d.lineWidth=Er=M),$!=B&&(d.lineJoin=B=$),L!=K&&(d.lineCap=K=L),C!=w&&d.setLineDash(w=C)}function Pe(_,M,C,L){M!=Ts&&(d.fillStyle=Ts=M),_!=q&&(d.font=q=_),C!=Y&&(d.textAlign=Y=C),L!=Se&&(d.textBaseline=Se=L)}function Ve(_,M,C,L,z=0){if(L.length>0&&_.auto(n,ws)&&(M==null||M.min==null)){let $=bt(Qt,0),oe=bt(en,L.length-1),ue=C.min==null?ey(L,$,oe,z,_.distr==3):[C.min,C.max];_.min=Ei(_.min,C.min=ue[0]),_.max=On(_.max,C.max=ue[1])}}let Je={min:null,max:null};function ct(){for(let L in T){let z=T[L];H[L]==null&&(z.min==null||H[v]!=null&&z.auto(n,ws))&&(H[L]=Je)}for(let L in T){let z=T[L];H[L]==null&&z.from!=null&&H[z.from]!=null&&(H[L]=Je)}H[v]!=null&&ot(!0);let _={};for(let L in H){let z=H[L];if(z!=null){let $=_[L]=Xr(T[L],cy);if(z.min!=null)cn($,z);else if(L!=v||s==2)if(Jt==0&&$.from==null){let oe=$.range(n,null,null,L);$.min=oe[0],$.max=oe[1]}else $.min=Ut,$.max=-Ut}}if(Jt>0){b.forEach((L,z)=>{if(s==1){let $=L.scale,oe=H[$];if(oe==null)return;let ue=_[$];if(z==0){let ve=ue.range(n,ue.min,ue.max,$);ue.min=ve[0],ue.max=ve[1],Qt=Ai(ue.min,e[0]),en=Ai(ue.max,e[0]),en-Qt>1&&(e[0][Qt]<ue.min&&Qt++,e[0][en]>ue.max&&en--),L.min=Gn[Qt],L.max=Gn[en]}else L.show&&L.auto&&Ve(ue,oe,L,e[z],L.sorted);L.idxs[0]=Qt,L.idxs[1]=en}else if(z>0&&L.show&&L.auto){let[$,oe]=L.facets,ue=$.scale,ve=oe.scale,[Le,Ne]=e[z],Oe=_[ue],nt=_[ve];Oe!=null&&Ve(Oe,H[ue],$,Le,$.sorted),nt!=null&&Ve(nt,H[ve],oe,Ne,oe.sorted),L.min=oe.min,L.max=oe.max}});for(let L in _){let z=_[L],$=H[L];if(z.from==null&&($==null||$.min==null)){let oe=z.range(n,z.min==Ut?null:z.min,z.max==-Ut?null:z.max,L);z.min=oe[0],z.max=oe[1]}}}for(let L in _){let z=_[L];if(z.from!=null){let $=_[z.from];if($.min==null)z.min=z.max=null;else{let oe=z.range(n,$.min,$.max,L);z.min=oe[0],z.max=oe[1]}}}let M={},C=!1;for(let L in _){let z=_[L],$=T[L];if($.min!=z.min||$.max!=z.max){$.min=z.min,$.max=z.max;let oe=$.distr;$._min=oe==3?cs($.min):oe==4?Iu($.min,$.asinh):oe==100?$.fwd($.min):$.min,$._max=oe==3?cs($.max):oe==4?Iu($.max,$.asinh):oe==100?$.fwd($.max):$.max,M[L]=C=!0}}if(C){b.forEach((L,z)=>{s==2?z>0&&M.y&&(L._paths=null):M[L.scale]&&(L._paths=null)});for(let L in M)ye=!0,bn("setScale",L);me&&fe.left>=0&&(ee=de=!0)}for(let L in H)H[L]=null}function Be(_){let M=ku(Qt-1,0,Jt-1),C=ku(en+1,0,Jt-1);for(;_[M]==null&&M>0;)M--;for(;_[C]==null&&C<Jt-1;)C++;return[M,C]}function rt(){if(Jt>0){let _=b.some(M=>M._focus)&&Ce!=Ye.alpha;_&&(d.globalAlpha=Ce=Ye.alpha),b.forEach((M,C)=>{if(C>0&&M.show&&(Bt(C,!1),Bt(C,!0),M._paths==null)){let L=Ce;Ce!=M.alpha&&(d.globalAlpha=Ce=M.alpha);let z=s==2?[0,e[C][0].length-1]:Be(e[C]);M._paths=M.paths(n,C,z[0],z[1]),Ce!=L&&(d.globalAlpha=Ce=L)}}),b.forEach((M,C)=>{if(C>0&&M.show){let L=Ce;Ce!=M.alpha&&(d.globalAlpha=Ce=M.alpha),M._paths!=null&&Ct(C,!1);{let z=M._paths!=null?M._paths.gaps:null,$=M.points.show(n,C,Qt,en,z),oe=M.points.filter(n,C,$,z);($||oe)&&(M.points._paths=M.points.paths(n,C,Qt,en,oe),Ct(C,!0))}Ce!=L&&(d.globalAlpha=Ce=L),bn("drawSeries",C)}}),_&&(d.globalAlpha=Ce=1)}}function Bt(_,M){let C=M?b[_].points:b[_];C._stroke=C.stroke(n,_),C._fill=C.fill(n,_)}function Ct(_,M){let C=M?b[_].points:b[_],{stroke:L,fill:z,clip:$,flags:oe,_stroke:ue=C._stroke,_fill:ve=C._fill,_width:Le=C.width}=C._paths;Le=Ot(Le*wt,3);let Ne=null,Oe=Le%2/2;M&&ve==null&&(ve=Le>0?"#fff":ue);let nt=C.pxAlign==1&&Oe>0;if(nt&&d.translate(Oe,Oe),!M){let Mt=R-Le/2,vt=S-Le/2,ut=X+Le,Ke=ae+Le;Ne=new Path2D,Ne.rect(Mt,vt,ut,Ke)}M?Fe(ue,Le,C.dash,C.cap,ve,L,z,oe,$):Pt(_,ue,Le,C.dash,C.cap,ve,L,z,oe,Ne,$),nt&&d.translate(-Oe,-Oe)}function Pt(_,M,C,L,z,$,oe,ue,ve,Le,Ne){let Oe=!1;ve!=0&&P.forEach((nt,Mt)=>{if(nt.series[0]==_){let vt=b[nt.series[1]],ut=e[nt.series[1]],Ke=(vt._paths||ta).band;Ns(Ke)&&(Ke=nt.dir==1?Ke[0]:Ke[1]);let We,Vt=null;vt.show&&Ke&&ny(ut,Qt,en)?(Vt=nt.fill(n,Mt)||$,We=vt._paths.clip):Ke=null,Fe(M,C,L,z,Vt,oe,ue,ve,Le,Ne,We,Ke),Oe=!0}}),Oe||Fe(M,C,L,z,$,oe,ue,ve,Le,Ne)}let dn=qr|Gu;function Fe(_,M,C,L,z,$,oe,ue,ve,Le,Ne,Oe){Me(_,M,C,L,z),(ve||Le||Oe)&&(d.save(),ve&&d.clip(ve),Le&&d.clip(Le)),Oe?(ue&dn)==dn?(d.clip(Oe),Ne&&d.clip(Ne),dt(z,oe),on(_,$,M)):ue&Gu?(dt(z,oe),d.clip(Oe),on(_,$,M)):ue&qr&&(d.save(),d.clip(Oe),Ne&&d.clip(Ne),dt(z,oe),d.restore(),on(_,$,M)):(dt(z,oe),on(_,$,M)),(ve||Le||Oe)&&d.restore()}function on(_,M,C){C>0&&(M instanceof Map?M.forEach((L,z)=>{d.strokeStyle=Ar=z,d.stroke(L)}):M!=null&&_&&d.stroke(M))}function dt(_,M){M instanceof Map?M.forEach((C,L)=>{d.fillStyle=Ts=L,d.fill(C)}):M!=null&&_&&d.fill(M)}function os(_,M,C,L){let z=E[_],$;if(L<=0)$=[0,0];else{let oe=z._space=z.space(n,_,M,C,L),ue=z._incrs=z.incrs(n,_,M,C,L,oe);$=Mv(M,C,ue,L,oe)}return z._found=$}function an(_,M,C,L,z,$,oe,ue,ve,Le){let Ne=oe%2/2;y==1&&d.translate(Ne,Ne),Me(ue,oe,ve,Le,ue),d.beginPath();let Oe,nt,Mt,vt,ut=z+(L==0||L==3?-$:$);C==0?(nt=z,vt=ut):(Oe=z,Mt=ut);for(let Ke=0;Ke<_.length;Ke++)M[Ke]!=null&&(C==0?Oe=Mt=_[Ke]:nt=vt=_[Ke],d.moveTo(Oe,nt),d.lineTo(Mt,vt));d.stroke(),y==1&&d.translate(-Ne,-Ne)}function Rr(_){let M=!0;return E.forEach((C,L)=>{if(!C.show)return;let z=T[C.scale];if(z.min==null){C._show&&(M=!1,C._show=!1,ot(!1));return}else C._show||(M=!1,C._show=!0,ot(!1));let $=C.side,oe=$%2,{min:ue,max:ve}=z,[Le,Ne]=os(L,ue,ve,oe==0?U:Ae);if(Ne==0)return;let Oe=z.distr==2,nt=C._splits=C.splits(n,L,ue,ve,Le,Ne,Oe),Mt=z.distr==2?nt.map(We=>Gn[We]):nt,vt=z.distr==2?Gn[nt[1]]-Gn[nt[0]]:Le,ut=C._values=C.values(n,C.filter(n,Mt,L,Ne,vt),L,Ne,vt);C._rotate=$==2?C.rotate(n,ut,L,Ne):0;let Ke=C._size;C._size=hi(C.size(n,ut,L,_)),Ke!=null&&C._size!=Ke&&(M=!1)}),M}function Bi(_){let M=!0;return Fo.forEach((C,L)=>{let z=C(n,L,Ui,_);z!=_i[L]&&(M=!1),_i[L]=z}),M}function as(){for(let _=0;_<E.length;_++){let M=E[_];if(!M.show||!M._show)continue;let C=M.side,L=C%2,z,$,oe=M.stroke(n,_),ue=C==0||C==3?-1:1,[ve,Le]=M._found;if(M.label!=null){let Fn=M.labelGap*ue,Xn=fn((M._lpos+Fn)*wt);Pe(M.labelFont[0],oe,"center",C==2?"top":Rp),d.save(),L==1?(z=$=0,d.translate(Xn,fn(S+ae/2)),d.rotate((C==3?-_l:_l)/2)):(z=fn(R+X/2),$=Xn);let Zs=xm(M.label)?M.label(n,_,ve,Le):M.label;d.fillText(Zs,z,$),d.restore()}if(Le==0)continue;let Ne=T[M.scale],Oe=L==0?X:ae,nt=L==0?R:S,Mt=M._splits,vt=Ne.distr==2?Mt.map(Fn=>Gn[Fn]):Mt,ut=Ne.distr==2?Gn[Mt[1]]-Gn[Mt[0]]:ve,Ke=M.ticks,We=M.border,Vt=Ke.show?Ke.size:0,Kt=fn(Vt*wt),Sn=fn((M.alignTo==2?M._size-Vt-M.gap:M.gap)*wt),Nt=M._rotate*-_l/180,jt=p(M._pos*wt),Hn=(Kt+Sn)*ue,Dn=jt+Hn;$=L==0?Dn:0,z=L==1?Dn:0;let oi=M.font[0],yi=M.align==1?zr:M.align==2?Ru:Nt>0?zr:Nt<0?Ru:L==0?"center":C==3?Ru:zr,Vi=Nt||L==1?"middle":C==2?"top":Rp;Pe(oi,oe,yi,Vi);let Wn=M.font[1]*M.lineGap,ai=Mt.map(Fn=>p(a(Fn,Ne,Oe,nt))),vi=M._values;for(let Fn=0;Fn<vi.length;Fn++){let Xn=vi[Fn];if(Xn!=null){L==0?z=ai[Fn]:$=ai[Fn],Xn=""+Xn;let Zs=Xn.indexOf(`
`)==-1?[Xn]:Xn.split(/\n/gm);for(let Un=0;Un<Zs.length;Un++){let fp=Zs[Un];Nt?(d.save(),d.translate(z,$+Un*Wn),d.rotate(Nt),d.fillText(fp,0,0),d.restore()):d.fillText(fp,z,$+Un*Wn)}}}Ke.show&&an(ai,Ke.filter(n,vt,_,Le,ut),L,C,jt,Kt,Ot(Ke.width*wt,3),Ke.stroke(n,_),Ke.dash,Ke.cap);let Gi=M.grid;Gi.show&&an(ai,Gi.filter(n,vt,_,Le,ut),L,L==0?2:1,L==0?S:R,L==0?ae:X,Ot(Gi.width*wt,3),Gi.stroke(n,_),Gi.dash,Gi.cap),We.show&&an([jt],[1],L==0?1:0,L==0?1:2,L==1?S:R,L==1?ae:X,Ot(We.width*wt,3),We.stroke(n,_),We.dash,We.cap)}bn("drawAxes")}function ot(_){b.forEach((M,C)=>{C>0&&(M._paths=null,_&&(s==1?(M.min=null,M.max=null):M.facets.forEach(L=>{L.min=null,L.max=null})))})}let Yt=!1,Nn=!1,St=[];function tn(){Nn=!1;for(let _=0;_<St.length;_++)bn(...St[_]);St.length=0}function Tn(){Yt||(gy(Zf),Yt=!0)}function ja(_,M=!1){Yt=!0,Nn=M,_(n),Zf(),M&&St.length>0&&queueMicrotask(tn)}n.batch=ja;function Zf(){if(se&&(ct(),se=!1),ye&&(le(),ye=!1),ge){if(Gt(f,zr,Ze),Gt(f,"top",st),Gt(f,Ko,U),Gt(f,jo,Ae),Gt(m,zr,Ze),Gt(m,"top",st),Gt(m,Ko,U),Gt(m,jo,Ae),Gt(u,Ko,Zt),Gt(u,jo,rn),h.width=fn(Zt*wt),h.height=fn(rn*wt),E.forEach(({_el:_,_show:M,_size:C,_pos:L,side:z})=>{if(_!=null)if(M){let $=z===3||z===0?C:0,oe=z%2==1;Gt(_,oe?"left":"top",L-$),Gt(_,oe?"width":"height",C),Gt(_,oe?"top":"left",oe?st:Ze),Gt(_,oe?"height":"width",oe?Ae:U),Ou(_,nr)}else Yn(_,nr)}),Ar=Ts=Er=B=K=q=Y=Se=w=null,Ce=1,zo(!0),Ze!=_e||st!=Dt||U!=ze||Ae!=Xe){ot(!1);let _=U/ze,M=Ae/Xe;if(me&&!ee&&fe.left>=0){fe.left*=_,fe.top*=M,Cr&&Hi(Cr,fn(fe.left),0,U,Ae),Pr&&Hi(Pr,0,fn(fe.top),U,Ae);for(let C=0;C<qe.length;C++){let L=qe[C];L!=null&&(Ft[C]*=_,_n[C]*=M,Hi(L,hi(Ft[C]),hi(_n[C]),U,Ae))}}if(zt.show&&!ne&&zt.left>=0&&zt.width>0){zt.left*=_,zt.width*=_,zt.top*=M,zt.height*=M;for(let C in pu)Gt(Nr,C,zt[C])}_e=Ze,Dt=st,ze=U,Xe=Ae}bn("setSize"),ge=!1}Zt>0&&rn>0&&(d.clearRect(0,0,h.width,h.height),bn("drawClear"),A.forEach(_=>_()),bn("draw")),zt.show&&ne&&(Qa(zt),ne=!1),me&&ee&&($s(null,!0,!1),ee=!1),ce.show&&ce.live&&de&&(du(),de=!1),l||(l=!0,n.status=1,bn("ready")),ws=!1,Yt=!1}n.redraw=(_,M)=>{ye=M||!1,_!==!1?Es(v,N.min,N.max):Tn()};function cu(_,M){let C=T[_];if(C.from==null){if(Jt==0){let L=C.range(n,M.min,M.max,_);M.min=L[0],M.max=L[1]}if(M.min>M.max){let L=M.min;M.min=M.max,M.max=L}if(Jt>1&&M.min!=null&&M.max!=null&&M.max-M.min<1e-16)return;_==v&&C.distr==2&&Jt>0&&(M.min=Ai(M.min,e[0]),M.max=Ai(M.max,e[0]),M.min==M.max&&M.max++),H[_]=M,se=!0,Tn()}}n.setScale=cu;let hu,uu,Cr,Pr,Jf,Kf,Ir,Lr,jf,Qf,kt,qt,As=!1,An=fe.drag,yn=An.x,vn=An.y;me&&(fe.x&&(hu=ci(z_,m)),fe.y&&(uu=ci(V_,m)),N.ori==0?(Cr=hu,Pr=uu):(Cr=uu,Pr=hu),kt=fe.left,qt=fe.top);let zt=n.select=cn({show:!0,over:!0,left:0,width:0,top:0,height:0},i.select),Nr=zt.show?ci(k_,zt.over?m:f):null;function Qa(_,M){if(zt.show){for(let C in _)zt[C]=_[C],C in pu&&Gt(Nr,C,_[C]);M!==!1&&bn("setSelect")}}n.setSelect=Qa;function Qx(_){if(b[_].show)j&&Ou(it[_],nr);else if(j&&Yn(it[_],nr),me){let C=we?qe[0]:qe[_];C!=null&&Hi(C,-10,-10,U,Ae)}}function Es(_,M,C){cu(_,{min:M,max:C})}function ki(_,M,C,L){M.focus!=null&&s_(_),M.show!=null&&b.forEach((z,$)=>{$>0&&(_==$||_==null)&&(z.show=M.show,Qx($),s==2?(Es(z.facets[0].scale,null,null),Es(z.facets[1].scale,null,null)):Es(z.scale,null,null),Tn())}),C!==!1&&bn("setSeries",_,M),L&&Vo("setSeries",n,_,M)}n.setSeries=ki;function e_(_,M){cn(P[_],M)}function t_(_,M){_.fill=pt(_.fill||null),_.dir=bt(_.dir,-1),M=M??P.length,P.splice(M,0,_)}function n_(_){_==null?P.length=0:P.splice(_,1)}n.addBand=t_,n.setBand=e_,n.delBand=n_;function i_(_,M){b[_].alpha=M,me&&qe[_]!=null&&(qe[_].style.opacity=M),j&&it[_]&&(it[_].style.opacity=M)}let ls,Rs,Ys,Dr={focus:!0};function s_(_){if(_!=Ys){let M=_==null,C=Ye.alpha!=1;b.forEach((L,z)=>{if(s==1||z>0){let $=M||z==0||z==_;L._focus=M?null:$,C&&i_(z,$?1:Ye.alpha)}}),Ys=_,C&&Tn()}}j&&Ue&&_t(Lp,Te,_=>{fe._lock||(He(_),Ys!=null&&ki(null,Dr,!0,ln.setSeries))});function zi(_,M,C){let L=T[M];C&&(_=_/wt-(L.ori==1?st:Ze));let z=U;L.ori==1&&(z=Ae,_=z-_),L.dir==-1&&(_=z-_);let $=L._min,oe=L._max,ue=_/z,ve=$+(oe-$)*ue,Le=L.distr;return Le==3?Hr(10,ve):Le==4?sy(ve,L.asinh):Le==100?L.bwd(ve):ve}function r_(_,M){let C=zi(_,v,M);return Ai(C,e[0],Qt,en)}n.valToIdx=_=>Ai(_,e[0]),n.posToIdx=r_,n.posToVal=zi,n.valToPos=(_,M,C)=>T[M].ori==0?r(_,T[M],C?X:U,C?R:0):o(_,T[M],C?ae:Ae,C?S:0),n.setCursor=(_,M,C)=>{kt=_.left,qt=_.top,$s(null,M,C)};function ep(_,M){Gt(Nr,zr,zt.left=_),Gt(Nr,Ko,zt.width=M)}function tp(_,M){Gt(Nr,"top",zt.top=_),Gt(Nr,jo,zt.height=M)}let Bo=N.ori==0?ep:tp,ko=N.ori==1?ep:tp;function o_(){if(j&&ce.live)for(let _=s==2?1:0;_<b.length;_++){if(_==0&&ht)continue;let M=ce.values[_],C=0;for(let L in M)ke[_][C++].firstChild.nodeValue=M[L]}}function du(_,M){if(_!=null&&(_.idxs?_.idxs.forEach((C,L)=>{he[L]=C}):ly(_.idx)||he.fill(_.idx),ce.idx=he[0]),j&&ce.live){for(let C=0;C<b.length;C++)(C>0||s==1&&!ht)&&a_(C,he[C]);o_()}de=!1,M!==!1&&bn("setLegend")}n.setLegend=du;function a_(_,M){let C=b[_],L=_==0&&W==2?Gn:e[_],z;ht?z=C.values(n,_,M)??tt:(z=C.value(n,M==null?null:L[M],_,M),z=z==null?tt:{_:z}),ce.values[_]=z}function $s(_,M,C){jf=kt,Qf=qt,[kt,qt]=fe.move(n,kt,qt),fe.left=kt,fe.top=qt,me&&(Cr&&Hi(Cr,fn(kt),0,U,Ae),Pr&&Hi(Pr,0,fn(qt),U,Ae));let L,z=Qt>en;ls=Ut,Rs=null;let $=N.ori==0?U:Ae,oe=N.ori==1?U:Ae;if(kt<0||Jt==0||z){L=fe.idx=null;for(let ue=0;ue<b.length;ue++){let ve=qe[ue];ve!=null&&Hi(ve,-10,-10,U,Ae)}Ue&&ki(null,Dr,!0,_==null&&ln.setSeries),ce.live&&(he.fill(L),de=!0)}else{let ue,ve,Le;s==1&&(ue=N.ori==0?kt:qt,ve=zi(ue,v),L=fe.idx=Ai(ve,e[0],Qt,en),Le=D(e[0][L],N,$,0));let Ne=-10,Oe=-10,nt=0,Mt=0,vt=!0,ut="",Ke="";for(let We=s==2?1:0;We<b.length;We++){let Vt=b[We],Kt=he[We],Sn=Kt==null?null:s==1?e[We][Kt]:e[We][1][Kt],Nt=fe.dataIdx(n,We,L,ve),jt=Nt==null?null:s==1?e[We][Nt]:e[We][1][Nt];if(de=de||jt!=Sn||Nt!=Kt,he[We]=Nt,We>0&&Vt.show){let Hn=Nt==null?-10:Nt==L?Le:D(s==1?e[0][Nt]:e[We][0][Nt],N,$,0),Dn=jt==null?-10:V(jt,s==1?T[Vt.scale]:T[Vt.facets[1].scale],oe,0);if(Ue&&jt!=null){let oi=N.ori==1?kt:qt,yi=pn(Ye.dist(n,We,Nt,Dn,oi));if(yi<ls){let Vi=Ye.bias;if(Vi!=0){let Wn=zi(oi,Vt.scale),ai=jt>=0?1:-1,vi=Wn>=0?1:-1;vi==ai&&(vi==1?Vi==1?jt>=Wn:jt<=Wn:Vi==1?jt<=Wn:jt>=Wn)&&(ls=yi,Rs=We)}else ls=yi,Rs=We}}if(de||we){let oi,yi;N.ori==0?(oi=Hn,yi=Dn):(oi=Dn,yi=Hn);let Vi,Wn,ai,vi,Gi,Fn,Xn=!0,Zs=re.bbox;if(Zs!=null){Xn=!1;let Un=Zs(n,We);ai=Un.left,vi=Un.top,Vi=Un.width,Wn=Un.height}else ai=oi,vi=yi,Vi=Wn=re.size(n,We);if(Fn=re.fill(n,We),Gi=re.stroke(n,We),we)We==Rs&&ls<=Ye.prox&&(Ne=ai,Oe=vi,nt=Vi,Mt=Wn,vt=Xn,ut=Fn,Ke=Gi);else{let Un=qe[We];Un!=null&&(Ft[We]=ai,_n[We]=vi,kp(Un,Vi,Wn,Xn),Op(Un,Fn,Gi),Hi(Un,hi(ai),hi(vi),U,Ae))}}}}if(we){let We=Ye.prox,Vt=Ys==null?ls<=We:ls>We||Rs!=Ys;if(de||Vt){let Kt=qe[0];Kt!=null&&(Ft[0]=Ne,_n[0]=Oe,kp(Kt,nt,Mt,vt),Op(Kt,ut,Ke),Hi(Kt,hi(Ne),hi(Oe),U,Ae))}}}if(zt.show&&As)if(_!=null){let[ue,ve]=ln.scales,[Le,Ne]=ln.match,[Oe,nt]=_.cursor.sync.scales,Mt=_.cursor.drag;if(yn=Mt._x,vn=Mt._y,yn||vn){let{left:vt,top:ut,width:Ke,height:We}=_.select,Vt=_.scales[Oe].ori,Kt=_.posToVal,Sn,Nt,jt,Hn,Dn,oi=ue!=null&&Le(ue,Oe),yi=ve!=null&&Ne(ve,nt);oi&&yn?(Vt==0?(Sn=vt,Nt=Ke):(Sn=ut,Nt=We),jt=T[ue],Hn=D(Kt(Sn,Oe),jt,$,0),Dn=D(Kt(Sn+Nt,Oe),jt,$,0),Bo(Ei(Hn,Dn),pn(Dn-Hn))):Bo(0,$),yi&&vn?(Vt==1?(Sn=vt,Nt=Ke):(Sn=ut,Nt=We),jt=T[ve],Hn=V(Kt(Sn,nt),jt,oe,0),Dn=V(Kt(Sn+Nt,nt),jt,oe,0),ko(Ei(Hn,Dn),pn(Dn-Hn))):ko(0,oe)}else mu()}else{let ue=pn(jf-Jf),ve=pn(Qf-Kf);if(N.ori==1){let nt=ue;ue=ve,ve=nt}yn=An.x&&ue>=An.dist,vn=An.y&&ve>=An.dist;let Le=An.uni;Le!=null?yn&&vn&&(yn=ue>=Le,vn=ve>=Le,!yn&&!vn&&(ve>ue?vn=!0:yn=!0)):An.x&&An.y&&(yn||vn)&&(yn=vn=!0);let Ne,Oe;yn&&(N.ori==0?(Ne=Ir,Oe=kt):(Ne=Lr,Oe=qt),Bo(Ei(Ne,Oe),pn(Oe-Ne)),vn||ko(0,oe)),vn&&(N.ori==1?(Ne=Ir,Oe=kt):(Ne=Lr,Oe=qt),ko(Ei(Ne,Oe),pn(Oe-Ne)),yn||Bo(0,$)),!yn&&!vn&&(Bo(0,0),ko(0,0))}if(An._x=yn,An._y=vn,_==null){if(C){if(dp!=null){let[ue,ve]=ln.scales;ln.values[0]=ue!=null?zi(N.ori==0?kt:qt,ue):null,ln.values[1]=ve!=null?zi(N.ori==1?kt:qt,ve):null}Vo(Cu,n,kt,qt,U,Ae,L)}if(Ue){let ue=C&&ln.setSeries,ve=Ye.prox;Ys==null?ls<=ve&&ki(Rs,Dr,!0,ue):ls>ve?ki(null,Dr,!0,ue):Rs!=Ys&&ki(Rs,Dr,!0,ue)}}de&&(ce.idx=L,du()),M!==!1&&bn("setCursor")}let Cs=null;Object.defineProperty(n,"rect",{get(){return Cs==null&&zo(!1),Cs}});function zo(_=!1){_?Cs=null:(Cs=m.getBoundingClientRect(),bn("syncRect",Cs))}function np(_,M,C,L,z,$,oe){fe._lock||As&&_!=null&&_.movementX==0&&_.movementY==0||(fu(_,M,C,L,z,$,oe,!1,_!=null),_!=null?$s(null,!0,!0):$s(M,!0,!1))}function fu(_,M,C,L,z,$,oe,ue,ve){if(Cs==null&&zo(!1),He(_),_!=null)C=_.clientX-Cs.left,L=_.clientY-Cs.top;else{if(C<0||L<0){kt=-10,qt=-10;return}let[Le,Ne]=ln.scales,Oe=M.cursor.sync,[nt,Mt]=Oe.values,[vt,ut]=Oe.scales,[Ke,We]=ln.match,Vt=M.axes[0].side%2==1,Kt=N.ori==0?U:Ae,Sn=N.ori==1?U:Ae,Nt=Vt?$:z,jt=Vt?z:$,Hn=Vt?L:C,Dn=Vt?C:L;if(vt!=null?C=Ke(Le,vt)?a(nt,T[Le],Kt,0):-10:C=Kt*(Hn/Nt),ut!=null?L=We(Ne,ut)?a(Mt,T[Ne],Sn,0):-10:L=Sn*(Dn/jt),N.ori==1){let oi=C;C=L,L=oi}}ve&&(M==null||M.cursor.event.type==Cu)&&((C<=1||C>=U-1)&&(C=er(C,U)),(L<=1||L>=Ae-1)&&(L=er(L,Ae))),ue?(Jf=C,Kf=L,[Ir,Lr]=fe.move(n,C,L)):(kt=C,qt=L)}let pu={width:0,height:0,left:0,top:0};function mu(){Qa(pu,!1)}let ip,sp,rp,op;function ap(_,M,C,L,z,$,oe){As=!0,yn=vn=An._x=An._y=!1,fu(_,M,C,L,z,$,oe,!0,!1),_!=null&&(_t(Pu,Fu,lp,!1),Vo(Pp,n,Ir,Lr,U,Ae,null));let{left:ue,top:ve,width:Le,height:Ne}=zt;ip=ue,sp=ve,rp=Le,op=Ne}function lp(_,M,C,L,z,$,oe){As=An._x=An._y=!1,fu(_,M,C,L,z,$,oe,!1,!0);let{left:ue,top:ve,width:Le,height:Ne}=zt,Oe=Le>0||Ne>0,nt=ip!=ue||sp!=ve||rp!=Le||op!=Ne;if(Oe&&nt&&Qa(zt),An.setScale&&Oe&&nt){let Mt=ue,vt=Le,ut=ve,Ke=Ne;if(N.ori==1&&(Mt=ve,vt=Ne,ut=ue,Ke=Le),yn&&Es(v,zi(Mt,v),zi(Mt+vt,v)),vn)for(let We in T){let Vt=T[We];We!=v&&Vt.from==null&&Vt.min!=Ut&&Es(We,zi(ut+Ke,We),zi(ut,We))}mu()}else fe.lock&&(fe._lock=!fe._lock,$s(M,!0,_!=null));_!=null&&(sn(Pu,Fu),Vo(Pu,n,kt,qt,U,Ae,null))}function l_(_,M,C,L,z,$,oe){if(fe._lock)return;He(_);let ue=As;if(As){let ve=!0,Le=!0,Ne=10,Oe,nt;N.ori==0?(Oe=yn,nt=vn):(Oe=vn,nt=yn),Oe&&nt&&(ve=kt<=Ne||kt>=U-Ne,Le=qt<=Ne||qt>=Ae-Ne),Oe&&ve&&(kt=kt<Ir?0:U),nt&&Le&&(qt=qt<Lr?0:Ae),$s(null,!0,!0),As=!1}kt=-10,qt=-10,he.fill(null),$s(null,!0,!0),ue&&(As=ue)}function cp(_,M,C,L,z,$,oe){fe._lock||(He(_),Oo(),mu(),_!=null&&Vo(Np,n,kt,qt,U,Ae,null))}function hp(){E.forEach(wv),De(n.width,n.height,!0)}ir(yl,Gr,hp);let Fr={};Fr.mousedown=ap,Fr.mousemove=np,Fr.mouseup=lp,Fr.dblclick=cp,Fr.setSeries=(_,M,C,L)=>{let z=ln.match[2];C=z(n,M,C),C!=-1&&ki(C,L,!0,!1)},me&&(_t(Pp,m,ap),_t(Cu,m,np),_t(Ip,m,_=>{He(_),zo(!1)}),_t(Lp,m,l_),_t(Np,m,cp),Hu.add(n),n.syncRect=zo);let el=n.hooks=i.hooks||{};function bn(_,M,C){Nn?St.push([_,M,C]):_ in el&&el[_].forEach(L=>{L.call(null,n,M,C)})}(i.plugins||[]).forEach(_=>{for(let M in _.hooks)el[M]=(el[M]||[]).concat(_.hooks[M])});let up=(_,M,C)=>C,ln=cn({key:null,setSeries:!1,filters:{pub:Wp,sub:Wp},scales:[v,b[1]?b[1].scale:null],match:[Xp,Xp,up],values:[null,null]},fe.sync);ln.match.length==2&&ln.match.push(up),fe.sync=ln;let dp=ln.key,gu=Vm(dp);function Vo(_,M,C,L,z,$,oe){ln.filters.pub(_,M,C,L,z,$,oe)&&gu.pub(_,M,C,L,z,$,oe)}gu.sub(n);function c_(_,M,C,L,z,$,oe){ln.filters.sub(_,M,C,L,z,$,oe)&&Fr[_](null,M,C,L,z,$,oe)}n.pub=c_;function h_(){gu.unsub(n),Hu.delete(n),un.clear(),Bu(yl,Gr,hp),c.remove(),Te?.remove(),bn("destroy")}n.destroy=h_;function xu(){bn("init",i,e),Uo(e||i.data,!1),H[v]?cu(v,H[v]):Oo(),ne=zt.show&&(zt.width>0||zt.height>0),ee=de=!0,De(i.width,i.height)}return b.forEach(Tr),E.forEach(ss),t?t instanceof HTMLElement?(t.appendChild(c),xu()):t(n,xu):xu(),n}nn.assign=cn;nn.fmtNum=Ju;nn.rangeNum=vl;nn.rangeLog=Ml;nn.rangeAsinh=$u;nn.orient=rr;nn.pxRatio=wt;nn.join=my;nn.fmtDate=ju,nn.tzDate=Ay;nn.sync=Vm;{nn.addGap=lv,nn.clipGaps=Al;let i=nn.paths={points:Ym};i.linear=Zm,i.stepped=uv,i.bars=dv,i.spline=pv}var Tv=1e-9,Av=.06;function ia(i,e=!1){let t=i.flatMap(n=>Or(n,e?0:-1/0));return Or(t)}function Ev(i,e){let t=Math.floor(Math.log10(i)),n=Math.max(Math.ceil(Math.log10(e)),t+1),s=t>=-3&&n<=4;return{range:[t,n],whole:!0,place:Math.log10,tick:r=>s?li(10**r):tl(r)}}function rd(i,e,t){let{names:n}=i;if(n){let m=y=>n[y]??"";return{range:[-.5,n.length-.5],whole:!0,place:Number,tick:m}}let s=ia(e,i.log),[r,o]=s[0]<=s[1]?s:i.log?[1,10]:[0,1],a=i.min??r,l=Math.max(i.max??o,a);if(i.log)return Ev(a>0?a:r,l>0?l:o);let c=l/2-a/2;(c<=Math.abs(a)*Tv||c<1e-300)&&(c=Math.abs(a)>1e-290?Math.abs(a)/10:1,l+=c,t&&(a-=c));let h=10**Math.floor(Math.log10(c)),d=t?2*Av*c/h:0,u=a/h-(i.min===void 0?d:0),f=l/h+(i.max===void 0?d:0);return{range:[u,f],whole:!1,place:m=>m/h,tick:m=>li(m*h,13)}}var od=11,eg=[1,2,5,10,20,50,100,200,500],Rv=[.1,.2,.5,...eg],Pl=class{#t;#e;#i;#n;constructor(e,t,n){let s=Mi(e,"var(--muted)"),r=Mi(e,"var(--faint)"),o=`${od}px ${getComputedStyle(e).fontFamily}`,a=h=>({font:o,stroke:s,gap:5,grid:{stroke:r,width:1},ticks:{show:!1},incrs:()=>h().whole?eg:Rv,values:(d,u)=>u.map(h().tick)}),l=({color:h,dash:d},u)=>({stroke:Mi(e,h),width:1.75,cap:"round",dash:d?.map(f=>f*nn.pxRatio),auto:!1,pxAlign:0,paths:()=>({stroke:this.#l(this.#e.lines[u])})}),c={mode:2,width:e.clientWidth,height:e.clientHeight,padding:[6,12,0,0],legend:{show:!1},cursor:{show:!1},select:{show:!1,left:0,top:0,width:0,height:0},scales:{x:{time:!1,range:()=>this.#i.range},y:{range:()=>this.#n.range}},axes:[{...a(()=>this.#i),size:20,space:()=>this.#r()},{...a(()=>this.#n),size:(h,d)=>Qm(d)+8,space:24}],series:[{},...t.lines.map(l)],hooks:{draw:[()=>this.#a(e,s),n]}};this.#t=new nn(c,this.#s(t),e)}get area(){return this.#t.over}update(e){this.#t.setData(this.#s(e)),this.#t.redraw(!1,!0)}resize(e,t){(e!==this.#t.width||t!==this.#t.height)&&this.#t.setSize({width:e,height:t})}locate(e,t){let n=this.#t;return[n.valToPos(this.#i.place(e),"x"),n.valToPos(this.#n.place(t),"y")]}destroy(){this.#t.destroy()}#s(e){let t=e.lines.filter(o=>!o.hidden),n=e.guides?.map(o=>o.y)??[],s=(Qs(e)?t:e.lines).map(o=>o.x),r=t.map(o=>o.y);return this.#e=e,this.#i=rd(e.x,[...s,e.spans?.x??[]],Qs(e)||!!e.markers),this.#n=rd(e.y,[...r,n,e.spans?.y??[]],!0),[null,...e.lines.map(({x:o,y:a})=>[o,a])]}#r(){let{range:e,tick:t,whole:n}=this.#i,s=e.map(r=>t(Math.round(r)+(n?0:.5)));return this.#e.x.names?1:Qm(s)+16}#o(e,t){let[n,s]=this.locate(e,t),{bbox:r}=this.#t;return[r.left+n*nn.pxRatio,r.top+s*nn.pxRatio]}#l(e){let t=new Path2D,n=NaN,s=NaN;for(let r=0;!e.hidden&&r<e.y.length;r++){let[o,a]=this.#o(e.x[r],e.y[r]);Number.isFinite(o+a)?Math.abs(o-n)+Math.abs(a-s)<.5||((Number.isNaN(n)||this.#e.x.names)&&t.moveTo(o-.01,a),t.lineTo(o,a),n=o,s=a):n=NaN}return t}#a(e,t){let{ctx:n,bbox:s}=this.#t,{markers:r,lines:o,guides:a=[]}=this.#e,l=nn.pxRatio;n.save();for(let c of r?o:[]){n.fillStyle=Mi(e,c.color);for(let h=0;h<c.y.length;h++)n.beginPath(),n.arc(...this.#o(c.x[h],c.y[h]),3*l,0,2*Math.PI),n.fill()}Object.assign(n,{fillStyle:t,strokeStyle:t,lineWidth:l}),Object.assign(n,{textAlign:"right",textBaseline:"bottom"}),n.setLineDash([4*l,4*l]);for(let{y:c,label:h=""}of a){let[,d]=this.#o(0,c);if(!(d>=s.top&&d<=s.top+s.height))continue;let u=s.left+s.width;n.beginPath(),n.moveTo(s.left,d),n.lineTo(u,d),n.stroke(),n.fillText(h,u,Math.max(d,(od+2)*l)-2*l)}n.restore()}};function Qm(i){return Math.max(4,...(i??[]).map(e=>e.length))*od*.6}var Cv=300,Pv=8,Iv=({title:i,x:e,y:t,legend:n,lines:s})=>JSON.stringify([[i,n,e.label,e.unit,t.label,t.unit],s.map(({label:r,color:o,dash:a})=>[r,o,a])]),Jr=class{element=bi(pp);#t=It(this.element,".plot");#e=new AbortController;#i;#n;#s="";#r="";#o=null;#l=null;#a=NaN;#c=!1;#d=!0;constructor(e,t={}){let{signal:n}=this.#e,s=new ResizeObserver(()=>this.#m()),r=o=>{this.#c=o,this.#m()};this.#i=t,this.set(e),s.observe(this.#t),n.addEventListener("abort",()=>s.disconnect()),Ps(this.element,n,r,Cv),Xo(n,()=>{this.#o&&this.#r!==this.#h()&&this.#u(),this.#m(matchMedia("print").matches)})}set(e){let t=Iv(e);this.#n=e,this.#d=!0,t!==this.#s&&(this.#s=t,this.#u(),this.#f()),this.#m()}setPlayhead(e){this.#a=e,this.#o&&this.#c&&this.#l?.show(this.#o,this.#n,e)}destroy(){this.#e.abort(),this.#c=!1,this.#u(),this.element.remove()}#h(){return["var(--muted)",...this.#n.lines.map(t=>t.color)].map(t=>Mi(this.#t,t)).join()}#u(){this.#o?.destroy(),this.#o=null}#f(){let{title:e,x:t,y:n,legend:s,lines:r}=this.#n,o=$e("b","",Ks(n.label,n.unit)),a=Ks(t.label,t.unit),l=(s?r:[]).map(({color:h,dash:d=[],label:u})=>$e("span","",qn(h,d),u));o.title=o.textContent,e&&o.prepend(qn(e.color),`${e.text}: `),It(this.element,".heading").replaceChildren(o,...l),It(this.element,".x-name").textContent=a;let c=r.map(h=>h.label).join(", ");this.element.ariaLabel=`Chart of ${o.textContent} against ${a}, for ${c}`}#m(e=!1){if(!this.#c&&!e)return;let{clientWidth:t,clientHeight:n}=this.#t;if(!t||!n)return;let s=this.#n;if(this.#d){let r=s.lines.map(c=>c.y),[o,a]=ia(r,s.y.log),l=s.y.log?"No values above zero":"No values";this.#t.dataset.note=o>a&&(!r.length||r[0].length)?l:"",this.#o?.update(s)}this.#d=!1,this.#o?this.#o.resize(t,n):s.lines.length&&this.#g(),this.setPlayhead(this.#a)}#g(){let e=new Zo("playhead",this.#n.lines),t=new Pl(this.#t,this.#n,()=>e.show(t,this.#n,this.#a));this.#o=t,this.#l=e,this.#r=this.#h(),t.area.append(e.element),this.#x(t)}#x(e){let{area:t}=e,{onSeek:n,onScrub:s}=this.#i,r=new Zo("hover",this.#n.lines),o=$e("div","tip values"),a=null,l=!1,c=(u,f=!1)=>{let m=t.getBoundingClientRect(),y=u?u.clientX-m.left:0,p=u?Tp(e,this.#n,y,u.clientY-m.top):NaN;r.show(e,this.#n,p),Ap(o,this.#n,p,y),f&&!Number.isNaN(p)&&n?.(p)},h=u=>{l=!0,t.setPointerCapture(u.pointerId),s?.(!0)},d=()=>{l&&s?.(!1),l=!1,a=null};o.hidden=!0,t.append(r.element,o),t.classList.toggle("seeks",!!n),t.onpointerdown=u=>{u.button||(a=u.clientX,u.pointerType!=="touch"&&h(u),c(u,l))},t.onpointermove=u=>{!l&&a!==null&&Math.abs(u.clientX-a)>Pv&&h(u),c(u,l)},t.onpointerup=u=>{c(u,a!==null),d()},t.onpointercancel=t.onpointerleave=()=>{c(null),d()}}};var Ag=0,Ud=1,Eg=2;var Ea=1,Rg=2,So=3,ji=0,kn=1,gi=2,_s=0,Mo=1,Od=2,Bd=3,kd=4,Fc=5;var gr=100,Cg=101,Pg=102,Ig=103,Lg=104,Ng=200,Uc=201,Dg=202,Fg=203,zd=204,Vd=205,Ug=206,Og=207,Bg=208,kg=209,zg=210,Vg=211,Gg=212,Hg=213,Wg=214,sc=0,rc=1,oc=2,uo=3,ac=4,lc=5,cc=6,hc=7,Gd=0,Xg=1,qg=2,Qi=0,Hd=1,Wd=2,Xd=3,qd=4,Yd=5,$d=6,Zd=7;var Jd=300,ys=301,Hs=302,Ra=303,Ca=304,dr=1e3,qi=1001,uc=1002,$t=1003,Oc=1004;var Kd=1005;var wn=1006,Yg=1007;var vs=1008;var ti=1009,jd=1010,Qd=1011,wo=1012,Bc=1013,Di=1014,zn=1015,Fi=1016,kc=1017,zc=1018,xr=1020,ef=35902,tf=35899,nf=1021,sf=1022,ni=1023,$i=1026,es=1027,To=1028,Vc=1029,Ws=1030,Gc=1031;var Hc=1033,Pa=33776,Ia=33777,La=33778,Na=33779,Wc=35840,Xc=35841,qc=35842,Yc=35843,$c=36196,Zc=37492,Jc=37496,Kc=37488,jc=37489,Da=37490,Qc=37491,eh=37808,th=37809,nh=37810,ih=37811,sh=37812,rh=37813,oh=37814,ah=37815,lh=37816,ch=37817,hh=37818,uh=37819,dh=37820,fh=37821,ph=36492,mh=36494,gh=36495,xh=36283,_h=36284,Fa=36285,yh=36286;var la=2300,dc=2301,nc=2302,Pd=2303,Id=2400,Ld=2401,Nd=2402;var $g=3200;var rf=0,Zg=1,bs="",jn="srgb",ca="srgb-linear",ha="linear",At="srgb";var ic=7680;var Jg=519,Kg=512,jg=513,Qg=514,Ua=515,e0=516,t0=517,of=518,af=519,lf=35044;var Oa="300 es",di=2e3,ua=2001;function Lv(i){for(let e=i.length-1;e>=0;--e)if(i[e]>=65535)return!0;return!1}var Nv={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(Nv.Float16Array=Float16Array);function Dv(i){return ArrayBuffer.isView(i)&&!(i instanceof DataView)}function da(i){return document.createElementNS("http://www.w3.org/1999/xhtml",i)}function n0(){let i=da("canvas");return i.style.display="block",i}var tg={},fo=null;function fa(...i){let e="THREE."+i.shift();fo?fo("log",e,...i):console.log(e,...i)}function i0(i){let e=i[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=i[1];t&&t.isStackTrace?i[0]+=" "+t.getLocation():i[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return i}function Qe(...i){i=i0(i);let e="THREE."+i.shift();if(fo)fo("warn",e,...i);else{let t=i[0];t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...i)}}function je(...i){i=i0(i);let e="THREE."+i.shift();if(fo)fo("error",e,...i);else{let t=i[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...i)}}function Yi(...i){let e=i.join(" ");e in tg||(tg[e]=!0,Qe(...i))}function s0(i,e,t){return new Promise(function(n,s){function r(){switch(i.clientWaitSync(e,i.SYNC_FLUSH_COMMANDS_BIT,0)){case i.WAIT_FAILED:s();break;case i.TIMEOUT_EXPIRED:setTimeout(r,t);break;default:n()}}setTimeout(r,t)})}var r0={[sc]:sc,[oc]:cc,[ac]:ac,[uo]:lc,[rc]:rc,[cc]:oc,[hc]:hc,[lc]:uo},Zi=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let n=this._listeners;n[e]===void 0&&(n[e]=[]),n[e].indexOf(t)===-1&&n[e].push(t)}hasEventListener(e,t){let n=this._listeners;return n===void 0?!1:n[e]!==void 0&&n[e].indexOf(t)!==-1}removeEventListener(e,t){let n=this._listeners;if(n===void 0)return;let s=n[e];if(s!==void 0){let r=s.indexOf(t);r!==-1&&s.splice(r,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let n=t[e.type];if(n!==void 0){e.target=this;let s=n.slice(0);for(let r=0,o=s.length;r<o;r++)s[r].call(this,e);e.target=null}}},Rn=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"];var ad=Math.PI/180,fc=180/Math.PI;function _r(){let i=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,n=Math.random()*4294967295|0;return(Rn[i&255]+Rn[i>>8&255]+Rn[i>>16&255]+Rn[i>>24&255]+"-"+Rn[e&255]+Rn[e>>8&255]+"-"+Rn[e>>16&15|64]+Rn[e>>24&255]+"-"+Rn[t&63|128]+Rn[t>>8&255]+"-"+Rn[t>>16&255]+Rn[t>>24&255]+Rn[n&255]+Rn[n>>8&255]+Rn[n>>16&255]+Rn[n>>24&255]).toLowerCase()}function gt(i,e,t){return Math.max(e,Math.min(t,i))}function Fv(i,e){return(i%e+e)%e}function ld(i,e,t){return(1-t)*i+t*e}function vh(i){return Math.pow(2,Math.floor(Math.log2(i)))}function bh(i){switch(i.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function o0(i,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return i;let t=bh(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(i/t,-1)}function a0(i,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return i;let t=bh(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(i*t)}var xt=class{static{this.prototype.isVector2=!0}constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){this.x=e}get height(){return this.y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this}subScalar(e){return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,n=this.y,s=e.elements;return this.x=s[0]*t+s[3]*n+s[6],this.y=s[1]*t+s[4]*n+s[7],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=gt(this.x,e.x,t.x),this.y=gt(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=gt(this.x,e,t),this.y=gt(this.y,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(gt(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.x*e.y-this.y*e.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(gt(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y;return t*t+n*n}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this}equals(e){return e.x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let n=Math.cos(t),s=Math.sin(t),r=this.x-e.x,o=this.y-e.y;return this.x=r*n-o*s+e.x,this.y=r*s+o*n+e.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},Pn=class{constructor(e=0,t=0,n=0,s=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=n,this._w=s}static slerpFlat(e,t,n,s,r,o,a){let l=n[s+0],c=n[s+1],h=n[s+2],d=n[s+3],u=r[o+0],f=r[o+1],m=r[o+2],y=r[o+3];if(d!==y||l!==u||c!==f||h!==m){let p=l*u+c*f+h*m+d*y;p<0&&(u=-u,f=-f,m=-m,y=-y,p=-p);let g=1-a;if(p<.9995){let b=Math.acos(p),E=Math.sin(b);g=Math.sin(g*b)/E,a=Math.sin(a*b)/E,l=l*g+u*a,c=c*g+f*a,h=h*g+m*a,d=d*g+y*a}else{l=l*g+u*a,c=c*g+f*a,h=h*g+m*a,d=d*g+y*a;let b=1/Math.sqrt(l*l+c*c+h*h+d*d);l*=b,c*=b,h*=b,d*=b}}e[t]=l,e[t+1]=c,e[t+2]=h,e[t+3]=d}static multiplyQuaternionsFlat(e,t,n,s,r,o){let a=n[s],l=n[s+1],c=n[s+2],h=n[s+3],d=r[o],u=r[o+1],f=r[o+2],m=r[o+3];return e[t]=a*m+h*d+l*f-c*u,e[t+1]=l*m+h*u+c*d-a*f,e[t+2]=c*m+h*f+a*u-l*d,e[t+3]=h*m-a*d-l*u-c*f,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,n,s){return this._x=e,this._y=t,this._z=n,this._w=s,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let n=e._x,s=e._y,r=e._z,o=e._order,a=Math.cos,l=Math.sin,c=a(n/2),h=a(s/2),d=a(r/2),u=l(n/2),f=l(s/2),m=l(r/2);switch(o){case"XYZ":this._x=u*h*d+c*f*m,this._y=c*f*d-u*h*m,this._z=c*h*m+u*f*d,this._w=c*h*d-u*f*m;break;case"YXZ":this._x=u*h*d+c*f*m,this._y=c*f*d-u*h*m,this._z=c*h*m-u*f*d,this._w=c*h*d+u*f*m;break;case"ZXY":this._x=u*h*d-c*f*m,this._y=c*f*d+u*h*m,this._z=c*h*m+u*f*d,this._w=c*h*d-u*f*m;break;case"ZYX":this._x=u*h*d-c*f*m,this._y=c*f*d+u*h*m,this._z=c*h*m-u*f*d,this._w=c*h*d+u*f*m;break;case"YZX":this._x=u*h*d+c*f*m,this._y=c*f*d+u*h*m,this._z=c*h*m-u*f*d,this._w=c*h*d-u*f*m;break;case"XZY":this._x=u*h*d-c*f*m,this._y=c*f*d-u*h*m,this._z=c*h*m+u*f*d,this._w=c*h*d+u*f*m;break;default:Qe("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let n=t/2,s=Math.sin(n);return this._x=e.x*s,this._y=e.y*s,this._z=e.z*s,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,n=t[0],s=t[4],r=t[8],o=t[1],a=t[5],l=t[9],c=t[2],h=t[6],d=t[10],u=n+a+d;if(u>0){let f=.5/Math.sqrt(u+1);this._w=.25/f,this._x=(h-l)*f,this._y=(r-c)*f,this._z=(o-s)*f}else if(n>a&&n>d){let f=2*Math.sqrt(1+n-a-d);this._w=(h-l)/f,this._x=.25*f,this._y=(s+o)/f,this._z=(r+c)/f}else if(a>d){let f=2*Math.sqrt(1+a-n-d);this._w=(r-c)/f,this._x=(s+o)/f,this._y=.25*f,this._z=(l+h)/f}else{let f=2*Math.sqrt(1+d-n-a);this._w=(o-s)/f,this._x=(r+c)/f,this._y=(l+h)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let n=e.dot(t)+1;return n<1e-8?(n=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=n):(this._x=0,this._y=-e.z,this._z=e.y,this._w=n)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=n),this.normalize()}angleTo(e){return 2*Math.acos(Math.abs(gt(this.dot(e),-1,1)))}rotateTowards(e,t){let n=this.angleTo(e);if(n===0)return this;let s=Math.min(1,t/n);return this.slerp(e,s),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){return this.multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let n=e._x,s=e._y,r=e._z,o=e._w,a=t._x,l=t._y,c=t._z,h=t._w;return this._x=n*h+o*a+s*c-r*l,this._y=s*h+o*l+r*a-n*c,this._z=r*h+o*c+n*l-s*a,this._w=o*h-n*a-s*l-r*c,this._onChangeCallback(),this}slerp(e,t){let n=e._x,s=e._y,r=e._z,o=e._w,a=this.dot(e);a<0&&(n=-n,s=-s,r=-r,o=-o,a=-a);let l=1-t;if(a<.9995){let c=Math.acos(a),h=Math.sin(c);l=Math.sin(l*c)/h,t=Math.sin(t*c)/h,this._x=this._x*l+n*t,this._y=this._y*l+s*t,this._z=this._z*l+r*t,this._w=this._w*l+o*t,this._onChangeCallback()}else this._x=this._x*l+n*t,this._y=this._y*l+s*t,this._z=this._z*l+r*t,this._w=this._w*l+o*t,this.normalize();return this}slerpQuaternions(e,t,n){return this.copy(e).slerp(t,n)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),n=Math.random(),s=Math.sqrt(1-n),r=Math.sqrt(n);return this.set(s*Math.sin(e),s*Math.cos(e),r*Math.sin(t),r*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},G=class{static{this.prototype.isVector3=!0}constructor(e=0,t=0,n=0){this.x=e,this.y=t,this.z=n}set(e,t,n){return n===void 0&&(n=this.z),this.x=e,this.y=t,this.z=n,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){return this.x=e.x*t.x,this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(ng.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(ng.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,n=this.y,s=this.z,r=e.elements;return this.x=r[0]*t+r[3]*n+r[6]*s,this.y=r[1]*t+r[4]*n+r[7]*s,this.z=r[2]*t+r[5]*n+r[8]*s,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){let t=this.x,n=this.y,s=this.z,r=e.elements,o=1/(r[3]*t+r[7]*n+r[11]*s+r[15]);return this.x=(r[0]*t+r[4]*n+r[8]*s+r[12])*o,this.y=(r[1]*t+r[5]*n+r[9]*s+r[13])*o,this.z=(r[2]*t+r[6]*n+r[10]*s+r[14])*o,this}applyQuaternion(e){let t=this.x,n=this.y,s=this.z,r=e.x,o=e.y,a=e.z,l=e.w,c=2*(o*s-a*n),h=2*(a*t-r*s),d=2*(r*n-o*t);return this.x=t+l*c+o*d-a*h,this.y=n+l*h+a*c-r*d,this.z=s+l*d+r*h-o*c,this}project(e){return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,n=this.y,s=this.z,r=e.elements;return this.x=r[0]*t+r[4]*n+r[8]*s,this.y=r[1]*t+r[5]*n+r[9]*s,this.z=r[2]*t+r[6]*n+r[10]*s,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=gt(this.x,e.x,t.x),this.y=gt(this.y,e.y,t.y),this.z=gt(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=gt(this.x,e,t),this.y=gt(this.y,e,t),this.z=gt(this.z,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(gt(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){let n=e.x,s=e.y,r=e.z,o=t.x,a=t.y,l=t.z;return this.x=s*l-r*a,this.y=r*o-n*l,this.z=n*a-s*o,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let n=e.dot(this)/t;return this.copy(e).multiplyScalar(n)}projectOnPlane(e){return cd.copy(this).projectOnVector(e),this.sub(cd)}reflect(e){return this.sub(cd.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(gt(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y,s=this.z-e.z;return t*t+n*n+s*s}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,n){let s=Math.sin(t)*e;return this.x=s*Math.sin(n),this.y=Math.cos(t)*e,this.z=s*Math.cos(n),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,n){return this.x=e*Math.sin(t),this.y=n,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(e,0).length(),n=this.setFromMatrixColumn(e,1).length(),s=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=n,this.z=s,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.random()*2-1,n=Math.sqrt(1-t*t);return this.x=n*Math.cos(e),this.y=t,this.z=n*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},cd=new G,ng=new Pn,et=class{static{this.prototype.isMatrix3=!0}constructor(e,t,n,s,r,o,a,l,c){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,n,s,r,o,a,l,c)}set(e,t,n,s,r,o,a,l,c){let h=this.elements;return h[0]=e,h[1]=s,h[2]=a,h[3]=t,h[4]=r,h[5]=l,h[6]=n,h[7]=o,h[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],this}extractBasis(e,t,n){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),n.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,s=t.elements,r=this.elements,o=n[0],a=n[3],l=n[6],c=n[1],h=n[4],d=n[7],u=n[2],f=n[5],m=n[8],y=s[0],p=s[3],g=s[6],b=s[1],E=s[4],T=s[7],P=s[2],v=s[5],x=s[8];return r[0]=o*y+a*b+l*P,r[3]=o*p+a*E+l*v,r[6]=o*g+a*T+l*x,r[1]=c*y+h*b+d*P,r[4]=c*p+h*E+d*v,r[7]=c*g+h*T+d*x,r[2]=u*y+f*b+m*P,r[5]=u*p+f*E+m*v,r[8]=u*g+f*T+m*x,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8];return t*o*h-t*a*c-n*r*h+n*a*l+s*r*c-s*o*l}invert(){let e=this.elements,t=e[0],n=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8],d=h*o-a*c,u=a*l-h*r,f=c*r-o*l,m=t*d+n*u+s*f;if(m===0)return this.set(0,0,0,0,0,0,0,0,0);let y=1/m;return e[0]=d*y,e[1]=(s*c-h*n)*y,e[2]=(a*n-s*o)*y,e[3]=u*y,e[4]=(h*t-s*l)*y,e[5]=(s*r-a*t)*y,e[6]=f*y,e[7]=(n*l-c*t)*y,e[8]=(o*t-n*r)*y,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,n,s,r,o,a){let l=Math.cos(r),c=Math.sin(r);return this.set(n*l,n*c,-n*(l*o+c*a)+o+e,-s*c,s*l,-s*(-c*o+l*a)+a+t,0,0,1),this}scale(e,t){return Yi("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(hd.makeScale(e,t)),this}rotate(e){return Yi("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(hd.makeRotation(-e)),this}translate(e,t){return Yi("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(hd.makeTranslation(e,t)),this}makeTranslation(e,t){return e.isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,n,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,n=e.elements;for(let s=0;s<9;s++)if(t[s]!==n[s])return!1;return!0}fromArray(e,t=0){for(let n=0;n<9;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e}clone(){return new this.constructor().fromArray(this.elements)}},hd=new et,ig=new et().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),sg=new et().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function Uv(){let i={enabled:!0,workingColorSpace:ca,spaces:{},convert:function(s,r,o){return this.enabled===!1||r===o||!r||!o||(this.spaces[r].transfer===At&&(s.r=gs(s.r),s.g=gs(s.g),s.b=gs(s.b)),this.spaces[r].primaries!==this.spaces[o].primaries&&(s.applyMatrix3(this.spaces[r].toXYZ),s.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===At&&(s.r=ho(s.r),s.g=ho(s.g),s.b=ho(s.b))),s},workingToColorSpace:function(s,r){return this.convert(s,this.workingColorSpace,r)},colorSpaceToWorking:function(s,r){return this.convert(s,r,this.workingColorSpace)},getPrimaries:function(s){return this.spaces[s].primaries},getTransfer:function(s){return s===bs?ha:this.spaces[s].transfer},getToneMappingMode:function(s){return this.spaces[s].outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(s,r=this.workingColorSpace){return s.fromArray(this.spaces[r].luminanceCoefficients)},define:function(s){Object.assign(this.spaces,s)},_getMatrix:function(s,r,o){return s.copy(this.spaces[o].fromXYZ).multiply(this.spaces[r].toXYZ)},_getDrawingBufferColorSpace:function(s){return this.spaces[s].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(s=this.workingColorSpace){return this.spaces[s].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],n=[.3127,.329];return i.define({[ca]:{primaries:e,whitePoint:n,transfer:ha,toXYZ:ig,fromXYZ:sg,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:jn},outputColorSpaceConfig:{drawingBufferColorSpace:jn}},[jn]:{primaries:e,whitePoint:n,transfer:At,toXYZ:ig,fromXYZ:sg,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:jn}}}),i}var mt=Uv();function gs(i){return i<.04045?i*.0773993808:Math.pow(i*.9478672986+.0521327014,2.4)}function ho(i){return i<.0031308?i*12.92:1.055*Math.pow(i,.41666)-.055}var Kr,pc=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")return e.src;let n;if(e instanceof HTMLCanvasElement)n=e;else{Kr===void 0&&(Kr=da("canvas")),Kr.width=e.width,Kr.height=e.height;let s=Kr.getContext("2d");e instanceof ImageData?s.putImageData(e,0,0):s.drawImage(e,0,0,e.width,e.height),n=Kr}return n.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&e instanceof ImageBitmap){let t=da("canvas");t.width=e.width,t.height=e.height;let n=t.getContext("2d");n.drawImage(e,0,0,e.width,e.height);let s=n.getImageData(0,0,e.width,e.height),r=s.data;for(let o=0;o<r.length;o++)r[o]=gs(r[o]/255)*255;return n.putImageData(s,0,0),t}else if(e.data){let t=e.data.slice(0);for(let n=0;n<t.length;n++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?t[n]=Math.floor(gs(t[n]/255)*255):t[n]=gs(t[n]);return{data:t,width:e.width,height:e.height}}else return Qe("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},Ov=0,po=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:Ov++}),this.uuid=_r(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let n={uuid:this.uuid,url:""},s=this.data;if(s!==null){let r;if(Array.isArray(s)){r=[];for(let o=0,a=s.length;o<a;o++)s[o].isDataTexture?r.push(ud(s[o].image)):r.push(ud(s[o]))}else r=ud(s);n.url=r}return t||(e.images[this.uuid]=n),n}};function ud(i){return typeof HTMLImageElement<"u"&&i instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&i instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&i instanceof ImageBitmap?pc.getDataURL(i):i.data?{data:Array.from(i.data),width:i.width,height:i.height,type:i.data.constructor.name}:(Qe("Texture: Unable to serialize Texture."),{})}var Bv=0,dd=new G,In=class i extends Zi{constructor(e=i.DEFAULT_IMAGE,t=i.DEFAULT_MAPPING,n=qi,s=qi,r=wn,o=vs,a=ni,l=ti,c=i.DEFAULT_ANISOTROPY,h=bs){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:Bv++}),this.uuid=_r(),this.name="",this.source=new po(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=n,this.wrapT=s,this.magFilter=r,this.minFilter=o,this.anisotropy=c,this.format=a,this.internalFormat=null,this.type=l,this.offset=new xt(0,0),this.repeat=new xt(1,1),this.center=new xt(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new et,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=h,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(dd).x}get height(){return this.source.getSize(dd).y}get depth(){return this.source.getSize(dd).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,this}setValues(e){for(let t in e){let n=e[t];if(n===void 0){Qe(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let s=this[t];if(s===void 0){Qe(`Texture.setValues(): property '${t}' does not exist.`);continue}s&&n&&s.isVector2&&n.isVector2||s&&n&&s.isVector3&&n.isVector3||s&&n&&s.isMatrix3&&n.isMatrix3?s.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let n={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(n.userData=this.userData),t||(e.textures[this.uuid]=n),n}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==Jd)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case dr:e.x=e.x-Math.floor(e.x);break;case qi:e.x=e.x<0?0:1;break;case uc:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.wrapT){case dr:e.y=e.y-Math.floor(e.y);break;case qi:e.y=e.y<0?0:1;break;case uc:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};In.DEFAULT_IMAGE=null;In.DEFAULT_MAPPING=Jd;In.DEFAULT_ANISOTROPY=1;var Wt=class{static{this.prototype.isVector4=!0}constructor(e=0,t=0,n=0,s=1){this.x=e,this.y=t,this.z=n,this.w=s}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,n,s){return this.x=e,this.y=t,this.z=n,this.w=s,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){return this.w=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){let t=this.x,n=this.y,s=this.z,r=this.w,o=e.elements;return this.x=o[0]*t+o[4]*n+o[8]*s+o[12]*r,this.y=o[1]*t+o[5]*n+o[9]*s+o[13]*r,this.z=o[2]*t+o[6]*n+o[10]*s+o[14]*r,this.w=o[3]*t+o[7]*n+o[11]*s+o[15]*r,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=gt(e.w,-1,1);this.w=2*Math.acos(t);let n=Math.sqrt(1-t*t);return n<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=e.x/n,this.y=e.y/n,this.z=e.z/n),this}setAxisAngleFromRotationMatrix(e){let t,n,s,r,l=e.elements,c=l[0],h=l[4],d=l[8],u=l[1],f=l[5],m=l[9],y=l[2],p=l[6],g=l[10];if(Math.abs(h-u)<.01&&Math.abs(d-y)<.01&&Math.abs(m-p)<.01){if(Math.abs(h+u)<.1&&Math.abs(d+y)<.1&&Math.abs(m+p)<.1&&Math.abs(c+f+g-3)<.1)return this.set(1,0,0,0),this;t=Math.PI;let E=(c+1)/2,T=(f+1)/2,P=(g+1)/2,v=(h+u)/4,x=(d+y)/4,A=(m+p)/4;return E>T&&E>P?E<.01?(n=0,s=.707106781,r=.707106781):(n=Math.sqrt(E),s=v/n,r=x/n):T>P?T<.01?(n=.707106781,s=0,r=.707106781):(s=Math.sqrt(T),n=v/s,r=A/s):P<.01?(n=.707106781,s=.707106781,r=0):(r=Math.sqrt(P),n=x/r,s=A/r),this.set(n,s,r,t),this}let b=Math.sqrt((p-m)*(p-m)+(d-y)*(d-y)+(u-h)*(u-h));return Math.abs(b)<.001&&(b=1),this.x=(p-m)/b,this.y=(d-y)/b,this.z=(u-h)/b,this.w=Math.acos((c+f+g-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this.w=Math.max(this.w,e.w),this}clamp(e,t){return this.x=gt(this.x,e.x,t.x),this.y=gt(this.y,e.y,t.y),this.z=gt(this.z,e.z,t.z),this.w=gt(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=gt(this.x,e,t),this.y=gt(this.y,e,t),this.z=gt(this.z,e,t),this.w=gt(this.w,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(gt(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this.w=e.w+(t.w-e.w)*n,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},mc=class extends Zi{constructor(e=1,t=1,n={}){super(),n=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:wn,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},n),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=n.depth,this.scissor=new Wt(0,0,e,t),this.scissorTest=!1,this.viewport=new Wt(0,0,e,t),this.textures=[];let s=n.count;for(let r=0;r<s;r++)this.textures[r]=new In({width:e,height:t,depth:n.depth}),this.textures[r].isRenderTargetTexture=!0,this.textures[r].renderTarget=this;this._setTextureOptions(n),this.depthBuffer=n.depthBuffer,this.stencilBuffer=n.stencilBuffer,this.resolveColorBuffer=n.resolveColorBuffer,this.resolveDepthBuffer=n.resolveDepthBuffer,this.resolveStencilBuffer=n.resolveStencilBuffer,this.storeMultisampledColorBuffer=n.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=n.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=n.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=n.depthTexture,this.samples=n.samples,this.multiview=n.multiview,this.useArrayDepthTexture=n.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:wn,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let n=0;n<this.textures.length;n++)this.textures[n].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,n=1){if(this.width!==e||this.height!==t||this.depth!==n){this.width=e,this.height=t,this.depth=n;for(let r=0,o=this.textures.length;r<o;r++){let a=this.textures[r],l=a.images?a.images[0]:a.image;l.width=e,l.height=t,l.depth=n,a.isData3DTexture!==!0&&(a.isArrayTexture=l.depth>1)}let s=this._depthTexture;this.textures.length===0&&s!==null&&s.renderTarget===this&&(s.image.width=e,s.image.height=t,s.image.depth=n),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,n=e.textures.length;t<n;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let s=Object.assign({},e.textures[t].image);this.textures[t].source=new po(s)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},En=class extends mc{constructor(e=1,t=1,n={}){super(e,t,n),this.isWebGLRenderTarget=!0}},pa=class extends In{constructor(e=null,t=1,n=1,s=1){super(null),this.isDataArrayTexture=!0,this.image={data:e,width:t,height:n,depth:s},this.magFilter=$t,this.minFilter=$t,this.wrapR=qi,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var gc=class extends In{constructor(e=null,t=1,n=1,s=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:n,depth:s},this.magFilter=$t,this.minFilter=$t,this.wrapR=qi,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var Lt=class i{static{this.prototype.isMatrix4=!0}constructor(e,t,n,s,r,o,a,l,c,h,d,u,f,m,y,p){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,n,s,r,o,a,l,c,h,d,u,f,m,y,p)}set(e,t,n,s,r,o,a,l,c,h,d,u,f,m,y,p){let g=this.elements;return g[0]=e,g[4]=t,g[8]=n,g[12]=s,g[1]=r,g[5]=o,g[9]=a,g[13]=l,g[2]=c,g[6]=h,g[10]=d,g[14]=u,g[3]=f,g[7]=m,g[11]=y,g[15]=p,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new i().fromArray(this.elements)}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],t[9]=n[9],t[10]=n[10],t[11]=n[11],t[12]=n[12],t[13]=n[13],t[14]=n[14],t[15]=n[15],this}copyPosition(e){let t=this.elements,n=e.elements;return t[12]=n[12],t[13]=n[13],t[14]=n[14],this}setFromMatrix3(e){let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,n){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),n.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(e,t,n){return this.set(e.x,t.x,n.x,0,e.y,t.y,n.y,0,e.z,t.z,n.z,0,0,0,0,1),this}extractRotation(e){if(e.determinantAffine()===0)return this.identity();let t=this.elements,n=e.elements,s=1/jr.setFromMatrixColumn(e,0).length(),r=1/jr.setFromMatrixColumn(e,1).length(),o=1/jr.setFromMatrixColumn(e,2).length();return t[0]=n[0]*s,t[1]=n[1]*s,t[2]=n[2]*s,t[3]=0,t[4]=n[4]*r,t[5]=n[5]*r,t[6]=n[6]*r,t[7]=0,t[8]=n[8]*o,t[9]=n[9]*o,t[10]=n[10]*o,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromEuler(e){let t=this.elements,n=e.x,s=e.y,r=e.z,o=Math.cos(n),a=Math.sin(n),l=Math.cos(s),c=Math.sin(s),h=Math.cos(r),d=Math.sin(r);if(e.order==="XYZ"){let u=o*h,f=o*d,m=a*h,y=a*d;t[0]=l*h,t[4]=-l*d,t[8]=c,t[1]=f+m*c,t[5]=u-y*c,t[9]=-a*l,t[2]=y-u*c,t[6]=m+f*c,t[10]=o*l}else if(e.order==="YXZ"){let u=l*h,f=l*d,m=c*h,y=c*d;t[0]=u+y*a,t[4]=m*a-f,t[8]=o*c,t[1]=o*d,t[5]=o*h,t[9]=-a,t[2]=f*a-m,t[6]=y+u*a,t[10]=o*l}else if(e.order==="ZXY"){let u=l*h,f=l*d,m=c*h,y=c*d;t[0]=u-y*a,t[4]=-o*d,t[8]=m+f*a,t[1]=f+m*a,t[5]=o*h,t[9]=y-u*a,t[2]=-o*c,t[6]=a,t[10]=o*l}else if(e.order==="ZYX"){let u=o*h,f=o*d,m=a*h,y=a*d;t[0]=l*h,t[4]=m*c-f,t[8]=u*c+y,t[1]=l*d,t[5]=y*c+u,t[9]=f*c-m,t[2]=-c,t[6]=a*l,t[10]=o*l}else if(e.order==="YZX"){let u=o*l,f=o*c,m=a*l,y=a*c;t[0]=l*h,t[4]=y-u*d,t[8]=m*d+f,t[1]=d,t[5]=o*h,t[9]=-a*h,t[2]=-c*h,t[6]=f*d+m,t[10]=u-y*d}else if(e.order==="XZY"){let u=o*l,f=o*c,m=a*l,y=a*c;t[0]=l*h,t[4]=-d,t[8]=c*h,t[1]=u*d+y,t[5]=o*h,t[9]=f*d-m,t[2]=m*d-f,t[6]=a*h,t[10]=y*d+u}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(kv,e,zv)}lookAt(e,t,n){let s=this.elements;return Jn.subVectors(e,t),Jn.lengthSq()===0&&(Jn.z=1),Jn.normalize(),Fs.crossVectors(n,Jn),Fs.lengthSq()===0&&(Math.abs(n.z)===1?Jn.x+=1e-4:Jn.z+=1e-4,Jn.normalize(),Fs.crossVectors(n,Jn)),Fs.normalize(),Il.crossVectors(Jn,Fs),s[0]=Fs.x,s[4]=Il.x,s[8]=Jn.x,s[1]=Fs.y,s[5]=Il.y,s[9]=Jn.y,s[2]=Fs.z,s[6]=Il.z,s[10]=Jn.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,s=t.elements,r=this.elements,o=n[0],a=n[4],l=n[8],c=n[12],h=n[1],d=n[5],u=n[9],f=n[13],m=n[2],y=n[6],p=n[10],g=n[14],b=n[3],E=n[7],T=n[11],P=n[15],v=s[0],x=s[4],A=s[8],O=s[12],I=s[1],N=s[5],W=s[9],D=s[13],V=s[2],H=s[6],J=s[10],k=s[14],ie=s[3],Z=s[7],Q=s[11],he=s[15];return r[0]=o*v+a*I+l*V+c*ie,r[4]=o*x+a*N+l*H+c*Z,r[8]=o*A+a*W+l*J+c*Q,r[12]=o*O+a*D+l*k+c*he,r[1]=h*v+d*I+u*V+f*ie,r[5]=h*x+d*N+u*H+f*Z,r[9]=h*A+d*W+u*J+f*Q,r[13]=h*O+d*D+u*k+f*he,r[2]=m*v+y*I+p*V+g*ie,r[6]=m*x+y*N+p*H+g*Z,r[10]=m*A+y*W+p*J+g*Q,r[14]=m*O+y*D+p*k+g*he,r[3]=b*v+E*I+T*V+P*ie,r[7]=b*x+E*N+T*H+P*Z,r[11]=b*A+E*W+T*J+P*Q,r[15]=b*O+E*D+T*k+P*he,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=e,t[11]*=e,t[15]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[4],s=e[8],r=e[12],o=e[1],a=e[5],l=e[9],c=e[13],h=e[2],d=e[6],u=e[10],f=e[14],m=e[3],y=e[7],p=e[11],g=e[15],b=l*f-c*u,E=a*f-c*d,T=a*u-l*d,P=o*f-c*h,v=o*u-l*h,x=o*d-a*h;return t*(y*b-p*E+g*T)-n*(m*b-p*P+g*v)+s*(m*E-y*P+g*x)-r*(m*T-y*v+p*x)}determinantAffine(){let e=this.elements,t=e[0],n=e[4],s=e[8],r=e[1],o=e[5],a=e[9],l=e[2],c=e[6],h=e[10];return t*(o*h-a*c)-n*(r*h-a*l)+s*(r*c-o*l)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,n){let s=this.elements;return e.isVector3?(s[12]=e.x,s[13]=e.y,s[14]=e.z):(s[12]=e,s[13]=t,s[14]=n),this}invert(){let e=this.elements,t=e[0],n=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8],d=e[9],u=e[10],f=e[11],m=e[12],y=e[13],p=e[14],g=e[15],b=t*a-n*o,E=t*l-s*o,T=t*c-r*o,P=n*l-s*a,v=n*c-r*a,x=s*c-r*l,A=h*y-d*m,O=h*p-u*m,I=h*g-f*m,N=d*p-u*y,W=d*g-f*y,D=u*g-f*p,V=b*D-E*W+T*N+P*I-v*O+x*A;if(V===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let H=1/V;return e[0]=(a*D-l*W+c*N)*H,e[1]=(s*W-n*D-r*N)*H,e[2]=(y*x-p*v+g*P)*H,e[3]=(u*v-d*x-f*P)*H,e[4]=(l*I-o*D-c*O)*H,e[5]=(t*D-s*I+r*O)*H,e[6]=(p*T-m*x-g*E)*H,e[7]=(h*x-u*T+f*E)*H,e[8]=(o*W-a*I+c*A)*H,e[9]=(n*I-t*W-r*A)*H,e[10]=(m*v-y*T+g*b)*H,e[11]=(d*T-h*v-f*b)*H,e[12]=(a*O-o*N-l*A)*H,e[13]=(t*N-n*O+s*A)*H,e[14]=(y*E-m*P-p*b)*H,e[15]=(h*P-d*E+u*b)*H,this}scale(e){let t=this.elements,n=e.x,s=e.y,r=e.z;return t[0]*=n,t[4]*=s,t[8]*=r,t[1]*=n,t[5]*=s,t[9]*=r,t[2]*=n,t[6]*=s,t[10]*=r,t[3]*=n,t[7]*=s,t[11]*=r,this}getMaxScaleOnAxis(){let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],n=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],s=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,n,s))}makeTranslation(e,t,n){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,n,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),n=Math.sin(e);return this.set(1,0,0,0,0,t,-n,0,0,n,t,0,0,0,0,1),this}makeRotationY(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,0,n,0,0,1,0,0,-n,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,0,n,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let n=Math.cos(t),s=Math.sin(t),r=1-n,o=e.x,a=e.y,l=e.z,c=r*o,h=r*a;return this.set(c*o+n,c*a-s*l,c*l+s*a,0,c*a+s*l,h*a+n,h*l-s*o,0,c*l-s*a,h*l+s*o,r*l*l+n,0,0,0,0,1),this}makeScale(e,t,n){return this.set(e,0,0,0,0,t,0,0,0,0,n,0,0,0,0,1),this}makeShear(e,t,n,s,r,o){return this.set(1,n,r,0,e,1,o,0,t,s,1,0,0,0,0,1),this}compose(e,t,n){let s=this.elements,r=t._x,o=t._y,a=t._z,l=t._w,c=r+r,h=o+o,d=a+a,u=r*c,f=r*h,m=r*d,y=o*h,p=o*d,g=a*d,b=l*c,E=l*h,T=l*d,P=n.x,v=n.y,x=n.z;return s[0]=(1-(y+g))*P,s[1]=(f+T)*P,s[2]=(m-E)*P,s[3]=0,s[4]=(f-T)*v,s[5]=(1-(u+g))*v,s[6]=(p+b)*v,s[7]=0,s[8]=(m+E)*x,s[9]=(p-b)*x,s[10]=(1-(u+y))*x,s[11]=0,s[12]=e.x,s[13]=e.y,s[14]=e.z,s[15]=1,this}decompose(e,t,n){let s=this.elements;e.x=s[12],e.y=s[13],e.z=s[14];let r=this.determinantAffine();if(r===0)return n.set(1,1,1),t.identity(),this;let o=jr.set(s[0],s[1],s[2]).length(),a=jr.set(s[4],s[5],s[6]).length(),l=jr.set(s[8],s[9],s[10]).length();r<0&&(o=-o),Ri.copy(this);let c=1/o,h=1/a,d=1/l;return Ri.elements[0]*=c,Ri.elements[1]*=c,Ri.elements[2]*=c,Ri.elements[4]*=h,Ri.elements[5]*=h,Ri.elements[6]*=h,Ri.elements[8]*=d,Ri.elements[9]*=d,Ri.elements[10]*=d,t.setFromRotationMatrix(Ri),n.x=o,n.y=a,n.z=l,this}makePerspective(e,t,n,s,r,o,a=di,l=!1){let c=this.elements,h=2*r/(t-e),d=2*r/(n-s),u=(t+e)/(t-e),f=(n+s)/(n-s),m,y;if(l)m=r/(o-r),y=o*r/(o-r);else if(a===di)m=-(o+r)/(o-r),y=-2*o*r/(o-r);else if(a===ua)m=-o/(o-r),y=-o*r/(o-r);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=u,c[12]=0,c[1]=0,c[5]=d,c[9]=f,c[13]=0,c[2]=0,c[6]=0,c[10]=m,c[14]=y,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(e,t,n,s,r,o,a=di,l=!1){let c=this.elements,h=2/(t-e),d=2/(n-s),u=-(t+e)/(t-e),f=-(n+s)/(n-s),m,y;if(l)m=1/(o-r),y=o/(o-r);else if(a===di)m=-2/(o-r),y=-(o+r)/(o-r);else if(a===ua)m=-1/(o-r),y=-r/(o-r);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=0,c[12]=u,c[1]=0,c[5]=d,c[9]=0,c[13]=f,c[2]=0,c[6]=0,c[10]=m,c[14]=y,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(e){let t=this.elements,n=e.elements;for(let s=0;s<16;s++)if(t[s]!==n[s])return!1;return!0}fromArray(e,t=0){for(let n=0;n<16;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e[t+9]=n[9],e[t+10]=n[10],e[t+11]=n[11],e[t+12]=n[12],e[t+13]=n[13],e[t+14]=n[14],e[t+15]=n[15],e}},jr=new G,Ri=new Lt,kv=new G(0,0,0),zv=new G(1,1,1),Fs=new G,Il=new G,Jn=new G,rg=new Lt,og=new Pn,ks=class i{constructor(e=0,t=0,n=0,s=i.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=n,this._order=s}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this._order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,n,s=this._order){return this._x=e,this._y=t,this._z=n,this._order=s,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,n=!0){let s=e.elements,r=s[0],o=s[4],a=s[8],l=s[1],c=s[5],h=s[9],d=s[2],u=s[6],f=s[10];switch(t){case"XYZ":this._y=Math.asin(gt(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-h,f),this._z=Math.atan2(-o,r)):(this._x=Math.atan2(u,c),this._z=0);break;case"YXZ":this._x=Math.asin(-gt(h,-1,1)),Math.abs(h)<.9999999?(this._y=Math.atan2(a,f),this._z=Math.atan2(l,c)):(this._y=Math.atan2(-d,r),this._z=0);break;case"ZXY":this._x=Math.asin(gt(u,-1,1)),Math.abs(u)<.9999999?(this._y=Math.atan2(-d,f),this._z=Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(l,r));break;case"ZYX":this._y=Math.asin(-gt(d,-1,1)),Math.abs(d)<.9999999?(this._x=Math.atan2(u,f),this._z=Math.atan2(l,r)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin(gt(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-h,c),this._y=Math.atan2(-d,r)):(this._x=0,this._y=Math.atan2(a,f));break;case"XZY":this._z=Math.asin(-gt(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(u,c),this._y=Math.atan2(a,r)):(this._x=Math.atan2(-h,f),this._y=0);break;default:Qe("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,n===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,n){return rg.makeRotationFromQuaternion(e),this.setFromRotationMatrix(rg,t,n)}setFromVector3(e,t=this._order){return this.set(e.x,e.y,e.z,t)}reorder(e){return og.setFromEuler(this),this.setFromQuaternion(og,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};ks.DEFAULT_ORDER="XYZ";var ma=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},Vv=0,ag=new G,Qr=new Pn,us=new Lt,Ll=new G,sa=new G,Gv=new G,Hv=new Pn,lg=new G(1,0,0),cg=new G(0,1,0),hg=new G(0,0,1),ug={type:"added"},Wv={type:"removed"},eo={type:"childadded",child:null},fd={type:"childremoved",child:null},pd=!0,md=!0,Ji=class i extends Zi{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:Vv++}),this.uuid=_r(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=i.DEFAULT_UP.clone();let e=new G,t=new ks,n=new Pn,s=new G(1,1,1);function r(){n.setFromEuler(t,!1)}function o(){t.setFromQuaternion(n,void 0,!1)}t._onChange(r),n._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{configurable:!0,enumerable:!0,value:n},scale:{configurable:!0,enumerable:!0,value:s},modelViewMatrix:{value:new Lt},normalMatrix:{value:new et}}),this.matrix=new Lt,this.matrixWorld=new Lt,this.matrixAutoUpdate=pd,this.matrixWorldAutoUpdate=md,this.matrixWorldNeedsUpdate=!1,this.layers=new ma,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.copy(e)}rotateOnAxis(e,t){return Qr.setFromAxisAngle(e,t),this.quaternion.multiply(Qr),this}rotateOnWorldAxis(e,t){return Qr.setFromAxisAngle(e,t),this.quaternion.premultiply(Qr),this}rotateX(e){return this.rotateOnAxis(lg,e)}rotateY(e){return this.rotateOnAxis(cg,e)}rotateZ(e){return this.rotateOnAxis(hg,e)}translateOnAxis(e,t){return ag.copy(e).applyQuaternion(this.quaternion),this.position.add(ag.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(lg,e)}translateY(e){return this.translateOnAxis(cg,e)}translateZ(e){return this.translateOnAxis(hg,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(us.copy(this.matrixWorld).invert())}lookAt(e,t,n){e.isVector3?Ll.copy(e):Ll.set(e,t,n);let s=this.parent;this.updateWorldMatrix(!0,!1),sa.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?us.lookAt(sa,Ll,this.up):us.lookAt(Ll,sa,this.up),this.quaternion.setFromRotationMatrix(us),s&&(us.extractRotation(s.matrixWorld),Qr.setFromRotationMatrix(us),this.quaternion.premultiply(Qr.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.add(arguments[t]);return this}return e===this?(je("Object3D.add: object can't be added as a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(ug),eo.child=e,this.dispatchEvent(eo),eo.child=null):je("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let n=0;n<arguments.length;n++)this.remove(arguments[n]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.parent=null,this.children.splice(t,1),e.dispatchEvent(Wv),fd.child=e,this.dispatchEvent(fd),fd.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),us.copy(this.matrixWorld).invert(),e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),us.multiply(e.parent.matrixWorld)),e.applyMatrix4(us),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(ug),eo.child=e,this.dispatchEvent(eo),eo.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){if(this[e]===t)return this;for(let n=0,s=this.children.length;n<s;n++){let o=this.children[n].getObjectByProperty(e,t);if(o!==void 0)return o}}getObjectsByProperty(e,t,n=[]){this[e]===t&&n.push(this);let s=this.children;for(let r=0,o=s.length;r<o;r++)s[r].getObjectsByProperty(e,t,n);return n}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(sa,e,Gv),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(sa,Hv,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let n=0,s=t.length;n<s;n++)t[n].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(this);let t=this.children;for(let n=0,s=t.length;n<s;n++)t[n].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,n=e.y,s=e.z,r=this.matrix.elements;r[12]+=t-r[0]*t-r[4]*n-r[8]*s,r[13]+=n-r[1]*t-r[5]*n-r[9]*s,r[14]+=s-r[2]*t-r[6]*n-r[10]*s}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.children;for(let n=0,s=t.length;n<s;n++)t[n].updateMatrixWorld(e)}updateWorldMatrix(e,t,n=!1){let s=this.parent;if(e===!0&&s!==null&&s.updateWorldMatrix(!0,!1)===!0&&(n=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||n)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,n=!0),t===!0){let r=this.children;for(let o=0,a=r.length;o<a;o++)r[o].updateWorldMatrix(!1,!0,n)}return n}toJSON(e){let t=e===void 0||typeof e=="string",n={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},n.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let s={};s.uuid=this.uuid,s.type=this.type,s.name=this.name,s.castShadow=this.castShadow,s.receiveShadow=this.receiveShadow,s.visible=this.visible,s.frustumCulled=this.frustumCulled,s.renderOrder=this.renderOrder,s.static=this.static,s.matrixAutoUpdate=this.matrixAutoUpdate,s.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(s.userData=this.userData),s.layers=this.layers.mask,s.matrix=this.matrix.toArray(),s.up=this.up.toArray(),this.pivot!==null&&(s.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(s.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(s.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(s.count=this.count),this.isInstancedMesh&&(s.type="InstancedMesh",s.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(s.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(s.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(s.type="BatchedMesh",s.perObjectFrustumCulled=this.perObjectFrustumCulled,s.sortObjects=this.sortObjects,s.drawRanges=this._drawRanges,s.reservedRanges=this._reservedRanges,s.geometryInfo=this._geometryInfo.map(a=>({...a,boundingBox:a.boundingBox?a.boundingBox.toJSON():void 0,boundingSphere:a.boundingSphere?a.boundingSphere.toJSON():void 0})),s.instanceInfo=this._instanceInfo.map(a=>({...a})),s.availableInstanceIds=this._availableInstanceIds.slice(),s.availableGeometryIds=this._availableGeometryIds.slice(),s.nextIndexStart=this._nextIndexStart,s.nextVertexStart=this._nextVertexStart,s.geometryCount=this._geometryCount,s.maxInstanceCount=this._maxInstanceCount,s.maxVertexCount=this._maxVertexCount,s.maxIndexCount=this._maxIndexCount,s.geometryInitialized=this._geometryInitialized,s.matricesTexture=this._matricesTexture.toJSON(e),s.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(s.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(s.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(s.boundingBox=this.boundingBox.toJSON()));function r(a,l){return a[l.uuid]===void 0&&(a[l.uuid]=l.toJSON(e)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?s.background=this.background.toJSON():this.background.isTexture&&(s.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(s.environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||this.isPoints){s.geometry=r(e.geometries,this.geometry);let a=this.geometry.parameters;if(a!==void 0&&a.shapes!==void 0){let l=a.shapes;if(Array.isArray(l))for(let c=0,h=l.length;c<h;c++){let d=l[c];r(e.shapes,d)}else r(e.shapes,l)}}if(this.isSkinnedMesh&&(s.bindMode=this.bindMode,s.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(r(e.skeletons,this.skeleton),s.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let a=[];for(let l=0,c=this.material.length;l<c;l++)a.push(r(e.materials,this.material[l]));s.material=a}else s.material=r(e.materials,this.material);if(this.children.length>0){s.children=[];for(let a=0;a<this.children.length;a++)s.children.push(this.children[a].toJSON(e).object)}if(this.animations.length>0){s.animations=[];for(let a=0;a<this.animations.length;a++){let l=this.animations[a];s.animations.push(r(e.animations,l))}}if(t){let a=o(e.geometries),l=o(e.materials),c=o(e.textures),h=o(e.images),d=o(e.shapes),u=o(e.skeletons),f=o(e.animations),m=o(e.nodes);a.length>0&&(n.geometries=a),l.length>0&&(n.materials=l),c.length>0&&(n.textures=c),h.length>0&&(n.images=h),d.length>0&&(n.shapes=d),u.length>0&&(n.skeletons=u),f.length>0&&(n.animations=f),m.length>0&&(n.nodes=m)}return n.object=s,n;function o(a){let l=[];for(let c in a){let h=a[c];delete h.metadata,l.push(h)}return l}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let n=0;n<e.children.length;n++){let s=e.children[n];this.add(s.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return Yi('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),pd}static set DEFAULT_MATRIX_AUTO_UPDATE(e){Yi('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),pd=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return Yi('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),md}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){Yi('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),md=e}};Ji.DEFAULT_UP=new G(0,1,0);var ur=class extends Ji{constructor(){super(),this.isGroup=!0,this.type="Group"}},Xv={type:"move"},mo=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new ur,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new ur,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new G,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new G),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new ur,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new G,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new G,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.dispatchEvent(e),this._grip!==null&&this._grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let n of e.hand.values())this._getHandJoint(t,n)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(e,t,n){let s=null,r=null,o=null,a=this._targetRay,l=this._grip,c=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(c&&e.hand){o=!0;for(let y of e.hand.values()){let p=t.getJointPose(y,n),g=this._getHandJoint(c,y);p!==null&&(g.matrix.fromArray(p.transform.matrix),g.matrix.decompose(g.position,g.quaternion,g.scale),g.matrixWorldNeedsUpdate=!0,g.jointRadius=p.radius),g.visible=p!==null}let h=c.joints["index-finger-tip"],d=c.joints["thumb-tip"],u=h.position.distanceTo(d.position),f=.02,m=.005;c.inputState.pinching&&u>f+m?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!c.inputState.pinching&&u<=f-m&&(c.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:e.handedness,target:this}))}else l!==null&&e.gripSpace&&(r=t.getPose(e.gripSpace,n),r!==null&&(l.matrix.fromArray(r.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,r.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(r.linearVelocity)):l.hasLinearVelocity=!1,r.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(r.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:e,target:this})));a!==null&&(s=t.getPose(e.targetRaySpace,n),s===null&&r!==null&&(s=r),s!==null&&(a.matrix.fromArray(s.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,s.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(s.linearVelocity)):a.hasLinearVelocity=!1,s.angularVelocity?(a.hasAngularVelocity=!0,a.angularVelocity.copy(s.angularVelocity)):a.hasAngularVelocity=!1,this.dispatchEvent(Xv)))}return a!==null&&(a.visible=s!==null),l!==null&&(l.visible=r!==null),c!==null&&(c.visible=o!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let n=new ur;n.matrixAutoUpdate=!1,n.visible=!1,e.joints[t.jointName]=n,e.add(n)}return e.joints[t.jointName]}},l0={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},Ci={h:0,s:0,l:0},or={h:0,s:0,l:0};function gd(i,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?i+(e-i)*6*t:t<1/2?e:t<2/3?i+(e-i)*6*(2/3-t):i}var yt=class{constructor(e,t,n){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,n)}set(e,t,n){if(t===void 0&&n===void 0){let s=e;s&&s.isColor?this.copy(s):typeof s=="number"?this.setHex(s):typeof s=="string"&&this.setStyle(s)}else this.setRGB(e,t,n);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=jn){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>8&255)/255,this.b=(e&255)/255,mt.colorSpaceToWorking(this,t),this}setRGB(e,t,n,s=mt.workingColorSpace){return this.r=e,this.g=t,this.b=n,mt.colorSpaceToWorking(this,s),this}setHSL(e,t,n,s=mt.workingColorSpace){if(e=Fv(e,1),t=gt(t,0,1),n=gt(n,0,1),t===0)this.r=this.g=this.b=n;else{let r=n<=.5?n*(1+t):n+t-n*t,o=2*n-r;this.r=gd(o,r,e+1/3),this.g=gd(o,r,e),this.b=gd(o,r,e-1/3)}return mt.colorSpaceToWorking(this,s),this}setStyle(e,t=jn){function n(r){r!==void 0&&parseFloat(r)<1&&Qe("Color: Alpha component of "+e+" will be ignored.")}let s;if(s=/^(\w+)\(([^\)]*)\)/.exec(e)){let r,o=s[1],a=s[2];switch(o){case"rgb":case"rgba":if(r=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(r[4]),this.setRGB(Math.min(255,parseInt(r[1],10))/255,Math.min(255,parseInt(r[2],10))/255,Math.min(255,parseInt(r[3],10))/255,t);if(r=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(r[4]),this.setRGB(Math.min(100,parseFloat(r[1]))/100,Math.min(100,parseFloat(r[2]))/100,Math.min(100,parseFloat(r[3]))/100,t);break;case"hsl":case"hsla":if(r=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(r[4]),this.setHSL(parseFloat(r[1])/360,parseFloat(r[2])/100,parseFloat(r[3])/100,t);break;default:Qe("Color: Unknown color model "+e)}}else if(s=/^\#([A-Fa-f\d]+)$/.exec(e)){let r=s[1],o=r.length;if(o===3)return this.setRGB(parseInt(r.charAt(0),16)/15,parseInt(r.charAt(1),16)/15,parseInt(r.charAt(2),16)/15,t);if(o===6)return this.setHex(parseInt(r,16),t);Qe("Color: Invalid hex color "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=jn){let n=l0[e.toLowerCase()];return n!==void 0?this.setHex(n,t):Qe("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=gs(e.r),this.g=gs(e.g),this.b=gs(e.b),this}copyLinearToSRGB(e){return this.r=ho(e.r),this.g=ho(e.g),this.b=ho(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=jn){return mt.workingToColorSpace(Cn.copy(this),e),Math.round(gt(Cn.r*255,0,255))*65536+Math.round(gt(Cn.g*255,0,255))*256+Math.round(gt(Cn.b*255,0,255))}getHexString(e=jn){return("000000"+this.getHex(e).toString(16)).slice(-6)}getHSL(e,t=mt.workingColorSpace){mt.workingToColorSpace(Cn.copy(this),t);let n=Cn.r,s=Cn.g,r=Cn.b,o=Math.max(n,s,r),a=Math.min(n,s,r),l,c,h=(a+o)/2;if(a===o)l=0,c=0;else{let d=o-a;switch(c=h<=.5?d/(o+a):d/(2-o-a),o){case n:l=(s-r)/d+(s<r?6:0);break;case s:l=(r-n)/d+2;break;case r:l=(n-s)/d+4;break}l/=6}return e.h=l,e.s=c,e.l=h,e}getRGB(e,t=mt.workingColorSpace){return mt.workingToColorSpace(Cn.copy(this),t),e.r=Cn.r,e.g=Cn.g,e.b=Cn.b,e}getStyle(e=jn){mt.workingToColorSpace(Cn.copy(this),e);let t=Cn.r,n=Cn.g,s=Cn.b;return e!==jn?`color(${e} ${t.toFixed(3)} ${n.toFixed(3)} ${s.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(n*255)},${Math.round(s*255)})`}offsetHSL(e,t,n){return this.getHSL(Ci),this.setHSL(Ci.h+e,Ci.s+t,Ci.l+n)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,n){return this.r=e.r+(t.r-e.r)*n,this.g=e.g+(t.g-e.g)*n,this.b=e.b+(t.b-e.b)*n,this}lerpHSL(e,t){this.getHSL(Ci),e.getHSL(or),Ci.s===0&&(Ci.h=or.h),or.s===0&&(or.h=Ci.h);let n=ld(Ci.h,or.h,t),s=ld(Ci.s,or.s,t),r=ld(Ci.l,or.l,t);return this.setHSL(n,s,r),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,n=this.g,s=this.b,r=e.elements;return this.r=r[0]*t+r[3]*n+r[6]*s,this.g=r[1]*t+r[4]*n+r[7]*s,this.b=r[2]*t+r[5]*n+r[8]*s,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},Cn=new yt;yt.NAMES=l0;var ga=class extends Ji{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new ks,this.environmentIntensity=1,this.environmentRotation=new ks,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},Pi=new G,ds=new G,xd=new G,fs=new G,to=new G,no=new G,dg=new G,_d=new G,yd=new G,vd=new G,bd=new Wt,Sd=new Wt,Md=new Wt,xa=class i{constructor(e=new G,t=new G,n=new G){this.a=e,this.b=t,this.c=n}static getNormal(e,t,n,s){s.subVectors(n,t),Pi.subVectors(e,t),s.cross(Pi);let r=s.lengthSq();return r>0?s.multiplyScalar(1/Math.sqrt(r)):s.set(0,0,0)}static getBarycoord(e,t,n,s,r){Pi.subVectors(s,t),ds.subVectors(n,t),xd.subVectors(e,t);let o=Pi.dot(Pi),a=Pi.dot(ds),l=Pi.dot(xd),c=ds.dot(ds),h=ds.dot(xd),d=o*c-a*a;if(d===0)return r.set(0,0,0),null;let u=1/d,f=(c*l-a*h)*u,m=(o*h-a*l)*u;return r.set(1-f-m,m,f)}static containsPoint(e,t,n,s){return this.getBarycoord(e,t,n,s,fs)===null?!1:fs.x>=0&&fs.y>=0&&fs.x+fs.y<=1}static getInterpolation(e,t,n,s,r,o,a,l){return this.getBarycoord(e,t,n,s,fs)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(r,fs.x),l.addScaledVector(o,fs.y),l.addScaledVector(a,fs.z),l)}static getInterpolatedAttribute(e,t,n,s,r,o){return bd.setScalar(0),Sd.setScalar(0),Md.setScalar(0),bd.fromBufferAttribute(e,t),Sd.fromBufferAttribute(e,n),Md.fromBufferAttribute(e,s),o.setScalar(0),o.addScaledVector(bd,r.x),o.addScaledVector(Sd,r.y),o.addScaledVector(Md,r.z),o}static isFrontFacing(e,t,n,s){return Pi.subVectors(n,t),ds.subVectors(e,t),Pi.cross(ds).dot(s)<0}set(e,t,n){return this.a.copy(e),this.b.copy(t),this.c.copy(n),this}setFromPointsAndIndices(e,t,n,s){return this.a.copy(e[t]),this.b.copy(e[n]),this.c.copy(e[s]),this}setFromAttributeAndIndices(e,t,n,s){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,n),this.c.fromBufferAttribute(e,s),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return Pi.subVectors(this.c,this.b),ds.subVectors(this.a,this.b),Pi.cross(ds).length()*.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return i.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return i.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,n,s,r){return i.getInterpolation(e,this.a,this.b,this.c,t,n,s,r)}containsPoint(e){return i.containsPoint(e,this.a,this.b,this.c)}isFrontFacing(e){return i.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let n=this.a,s=this.b,r=this.c,o,a;to.subVectors(s,n),no.subVectors(r,n),_d.subVectors(e,n);let l=to.dot(_d),c=no.dot(_d);if(l<=0&&c<=0)return t.copy(n);yd.subVectors(e,s);let h=to.dot(yd),d=no.dot(yd);if(h>=0&&d<=h)return t.copy(s);let u=l*d-h*c;if(u<=0&&l>=0&&h<=0&&l-h>0)return o=l/(l-h),t.copy(n).addScaledVector(to,o);vd.subVectors(e,r);let f=to.dot(vd),m=no.dot(vd);if(m>=0&&f<=m)return t.copy(r);let y=f*c-l*m;if(y<=0&&c>=0&&m<=0)return a=c/(c-m),t.copy(n).addScaledVector(no,a);let p=h*m-f*d;if(p<=0&&d-h>=0&&f-m>=0)return dg.subVectors(r,s),a=(d-h)/(d-h+(f-m)),t.copy(s).addScaledVector(dg,a);let g=1/(p+y+u);return o=y*g,a=u*g,t.copy(n).addScaledVector(to,o).addScaledVector(no,a)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},pi=class{constructor(e=new G(1/0,1/0,1/0),t=new G(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t+=3)this.expandByPoint(Ii.fromArray(e,t));return this}setFromBufferAttribute(e){this.makeEmpty();for(let t=0,n=e.count;t<n;t++)this.expandByPoint(Ii.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let n=Ii.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(n),this.max.copy(e).add(n),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let n=e.geometry;if(n!==void 0){let r=n.getAttribute("position");if(t===!0&&r!==void 0&&e.isInstancedMesh!==!0&&e.isBatchedMesh!==!0)for(let o=0,a=r.count;o<a;o++)e.isMesh===!0?e.getVertexPosition(o,Ii):Ii.fromBufferAttribute(r,o),Ii.applyMatrix4(e.matrixWorld),this.expandByPoint(Ii);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),Nl.copy(e.boundingBox)):(n.boundingBox===null&&n.computeBoundingBox(),Nl.copy(n.boundingBox)),Nl.applyMatrix4(e.matrixWorld),this.union(Nl)}let s=e.children;for(let r=0,o=s.length;r<o;r++)this.expandByObject(s[r],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,Ii),Ii.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,n;return e.normal.x>0?(t=e.normal.x*this.min.x,n=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,n=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,n+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,n+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,n+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,n+=e.normal.z*this.min.z),t<=-e.constant&&n>=-e.constant}intersectsTriangle(e){if(this.isEmpty()||(this.getCenter(ra),Dl.subVectors(this.max,ra),io.subVectors(e.a,ra),so.subVectors(e.b,ra),ro.subVectors(e.c,ra),!wd(qv,io,so,ro,Dl)))return!1;Us.subVectors(so,io),Os.subVectors(ro,so),ar.subVectors(io,ro);let t=[0,-Us.z,Us.y,0,-Os.z,Os.y,0,-ar.z,ar.y,Us.z,0,-Us.x,Os.z,0,-Os.x,ar.z,0,-ar.x,-Us.y,Us.x,0,-Os.y,Os.x,0,-ar.y,ar.x,0];return wd(t,io,so,ro,Dl)?(Fl.crossVectors(Us,Os),t=[Fl.x,Fl.y,Fl.z],wd(t,io,so,ro,Dl)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,Ii).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(Ii).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:(ps[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),ps[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),ps[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),ps[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),ps[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),ps[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(e),ps[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),ps[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints(ps),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(e.min),this.max.fromArray(e.max),this}},ps=[new G,new G,new G,new G,new G,new G,new G,new G],Ii=new G,Nl=new pi,io=new G,so=new G,ro=new G,Us=new G,Os=new G,ar=new G,ra=new G,Dl=new G,Fl=new G,lr=new G,qv=[1,0,0,0,1,0,0,0,1];function wd(i,e,t,n,s){for(let r=0,o=i.length-3;r<=o;r+=3){lr.fromArray(i,r);let a=s.x*Math.abs(lr.x)+s.y*Math.abs(lr.y)+s.z*Math.abs(lr.z),l=e.dot(lr),c=t.dot(lr),h=n.dot(lr);if(Math.max(-Math.max(l,c,h),Math.min(l,c,h))>a)return!1}return!0}var hn=new G,Ul=new xt,Yv=0,Mn=class extends Zi{constructor(e,t,n=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:Yv++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=n,this.usage=lf,this.updateRanges=[],this.gpuType=zn,this.version=0,this._normalizationScale=e!==void 0?bh(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,n){e*=this.itemSize,n*=t.itemSize;for(let s=0,r=this.itemSize;s<r;s++)this.array[e+s]=t.array[n+s];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,n=this.count;t<n;t++)Ul.fromBufferAttribute(this,t),Ul.applyMatrix3(e),this.setXY(t,Ul.x,Ul.y);else if(this.itemSize===3)for(let t=0,n=this.count;t<n;t++)hn.fromBufferAttribute(this,t),hn.applyMatrix3(e),this.setXYZ(t,hn.x,hn.y,hn.z);return this}applyMatrix4(e){for(let t=0,n=this.count;t<n;t++)hn.fromBufferAttribute(this,t),hn.applyMatrix4(e),this.setXYZ(t,hn.x,hn.y,hn.z);return this}applyNormalMatrix(e){for(let t=0,n=this.count;t<n;t++)hn.fromBufferAttribute(this,t),hn.applyNormalMatrix(e),this.setXYZ(t,hn.x,hn.y,hn.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)hn.fromBufferAttribute(this,t),hn.transformDirection(e),this.setXYZ(t,hn.x,hn.y,hn.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let n=this.array[e*this.itemSize+t];return this.normalized&&(n=this._denormalize(n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.array[e*this.itemSize+t]=n,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,n){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.array[e+0]=t,this.array[e+1]=n,this}setXYZ(e,t,n,s){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),s=this._normalize(s)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=s,this}setXYZW(e,t,n,s,r){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),s=this._normalize(s),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=s,this.array[e+3]=r,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):o0(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):a0(e,this.array)}};var _a=class extends Mn{constructor(e,t,n){super(new Uint16Array(e),t,n)}};var ya=class extends Mn{constructor(e,t,n){super(new Uint32Array(e),t,n)}};var fi=class extends Mn{constructor(e,t,n){super(new Float32Array(e),t,n)}},$v=new pi,oa=new G,Td=new G,go=class{constructor(e=new G,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let n=this.center;t!==void 0?n.copy(t):$v.setFromPoints(e).getCenter(n);let s=0;for(let r=0,o=e.length;r<o;r++)s=Math.max(s,n.distanceToSquared(e[r]));return this.radius=Math.sqrt(s),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let n=this.center.distanceToSquared(e);return t.copy(e),n>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;oa.subVectors(e,this.center);let t=oa.lengthSq();if(t>this.radius*this.radius){let n=Math.sqrt(t),s=(n-this.radius)*.5;this.center.addScaledVector(oa,s/n),this.radius+=s}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(Td.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(oa.copy(e.center).add(Td)),this.expandByPoint(oa.copy(e.center).sub(Td))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},Zv=0,ui=new Lt,Ad=new Ji,oo=new G,Kn=new pi,aa=new pi,Wi=new G,Ol=new G,Bl=new G,xs=class i extends Zi{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:Zv++}),this.uuid=_r(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(e){return Array.isArray(e)?this.index=new(Lv(e)?ya:_a)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==void 0}addGroup(e,t,n=0){this.groups.push({start:e,count:t,materialIndex:n})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let n=this.attributes.normal;if(n!==void 0){let r=new et().getNormalMatrix(e);n.applyNormalMatrix(r),n.needsUpdate=!0}let s=this.attributes.tangent;return s!==void 0&&(s.transformDirection(e),s.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return ui.makeRotationFromQuaternion(e),this.applyMatrix4(ui),this}rotateX(e){return ui.makeRotationX(e),this.applyMatrix4(ui),this}rotateY(e){return ui.makeRotationY(e),this.applyMatrix4(ui),this}rotateZ(e){return ui.makeRotationZ(e),this.applyMatrix4(ui),this}translate(e,t,n){return ui.makeTranslation(e,t,n),this.applyMatrix4(ui),this}scale(e,t,n){return ui.makeScale(e,t,n),this.applyMatrix4(ui),this}lookAt(e){return Ad.lookAt(e),Ad.updateMatrix(),this.applyMatrix4(Ad.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(oo).negate(),this.translate(oo.x,oo.y,oo.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let n=[];for(let s=0,r=e.length;s<r;s++){let o=e[s];n.push(o.x,o.y,o.z||0)}this.setAttribute("position",new fi(n,3))}else{let n=Math.min(e.length,t.count);for(let s=0;s<n;s++){let r=e[s];t.setXYZ(s,r.x,r.y,r.z||0)}e.length>t.count&&Qe("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new pi);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){je("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new G(-1/0,-1/0,-1/0),new G(1/0,1/0,1/0));return}if(e!==void 0){if(this.boundingBox.setFromBufferAttribute(e),t)for(let n=0,s=t.length;n<s;n++){let r=t[n];Kn.setFromBufferAttribute(r),this.morphTargetsRelative?(Ol.addVectors(this.boundingBox.min,Kn.min),Bl.addVectors(this.boundingBox.max,Kn.max),this.boundingBox.expandByPoint(Ol),this.boundingBox.expandByPoint(Bl)):(this.boundingBox.expandByPoint(Kn.min),this.boundingBox.expandByPoint(Kn.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&je('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new go);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){je("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new G,1/0);return}if(e){let n=this.boundingSphere.center;if(Kn.setFromBufferAttribute(e),t)for(let r=0,o=t.length;r<o;r++){let a=t[r];aa.setFromBufferAttribute(a),this.morphTargetsRelative?(Ol.addVectors(Kn.min,aa.min),Bl.addVectors(Kn.max,aa.max),Kn.expandByPoint(Ol),Kn.expandByPoint(Bl)):(Kn.expandByPoint(aa.min),Kn.expandByPoint(aa.max))}Kn.getCenter(n);let s=0;for(let r=0,o=e.count;r<o;r++)Wi.fromBufferAttribute(e,r),s=Math.max(s,n.distanceToSquared(Wi));if(t)for(let r=0,o=t.length;r<o;r++){let a=t[r],l=this.morphTargetsRelative;for(let c=0,h=a.count;c<h;c++)Wi.fromBufferAttribute(a,c),l&&(oo.fromBufferAttribute(e,c),Wi.add(oo)),s=Math.max(s,n.distanceToSquared(Wi))}this.boundingSphere.radius=Math.sqrt(s),isNaN(this.boundingSphere.radius)&&je('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){je("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let n=t.position,s=t.normal,r=t.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==n.count)&&(o=new Mn(new Float32Array(4*n.count),4),this.setAttribute("tangent",o));let a=[],l=[],c=new Uint8Array(n.count);for(let O=0;O<n.count;O++)a[O]=new G,l[O]=new G;let h=new G,d=new G,u=new G,f=new xt,m=new xt,y=new xt,p=new G,g=new G;function b(O,I,N){c[O]=c[I]=c[N]=1,h.fromBufferAttribute(n,O),d.fromBufferAttribute(n,I),u.fromBufferAttribute(n,N),f.fromBufferAttribute(r,O),m.fromBufferAttribute(r,I),y.fromBufferAttribute(r,N),d.sub(h),u.sub(h),m.sub(f),y.sub(f);let W=1/(m.x*y.y-y.x*m.y);isFinite(W)&&(p.copy(d).multiplyScalar(y.y).addScaledVector(u,-m.y).multiplyScalar(W),g.copy(u).multiplyScalar(m.x).addScaledVector(d,-y.x).multiplyScalar(W),a[O].add(p),a[I].add(p),a[N].add(p),l[O].add(g),l[I].add(g),l[N].add(g))}let E=this.groups;E.length===0&&(E=[{start:0,count:e.count}]);for(let O=0,I=E.length;O<I;++O){let N=E[O],W=N.start,D=N.count;for(let V=W,H=Math.min(e.count,W+D);V<H;V+=3)b(e.getX(V+0),e.getX(V+1),e.getX(V+2))}let T=new G,P=new G,v=new G,x=new G;function A(O){v.fromBufferAttribute(s,O),x.copy(v);let I=a[O];T.copy(I),T.sub(v.multiplyScalar(v.dot(I))).normalize(),T.lengthSq()===0&&(Math.abs(x.x)<.9?T.set(1,0,0):T.set(0,1,0),T.crossVectors(x,T).normalize()),P.crossVectors(x,I);let W=P.dot(l[O])<0?-1:1;o.setXYZW(O,T.x,T.y,T.z,W)}for(let O=0,I=n.count;O<I;++O)c[O]&&A(O);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let n=this.getAttribute("normal");if(n===void 0||n.count!==t.count)n=new Mn(new Float32Array(t.count*3),3),this.setAttribute("normal",n);else for(let u=0,f=n.count;u<f;u++)n.setXYZ(u,0,0,0);let s=new G,r=new G,o=new G,a=new G,l=new G,c=new G,h=new G,d=new G;if(e)for(let u=0,f=e.count;u<f;u+=3){let m=e.getX(u+0),y=e.getX(u+1),p=e.getX(u+2);s.fromBufferAttribute(t,m),r.fromBufferAttribute(t,y),o.fromBufferAttribute(t,p),h.subVectors(o,r),d.subVectors(s,r),h.cross(d),a.fromBufferAttribute(n,m),l.fromBufferAttribute(n,y),c.fromBufferAttribute(n,p),a.add(h),l.add(h),c.add(h),n.setXYZ(m,a.x,a.y,a.z),n.setXYZ(y,l.x,l.y,l.z),n.setXYZ(p,c.x,c.y,c.z)}else for(let u=0,f=t.count;u<f;u+=3)s.fromBufferAttribute(t,u+0),r.fromBufferAttribute(t,u+1),o.fromBufferAttribute(t,u+2),h.subVectors(o,r),d.subVectors(s,r),h.cross(d),n.setXYZ(u+0,h.x,h.y,h.z),n.setXYZ(u+1,h.x,h.y,h.z),n.setXYZ(u+2,h.x,h.y,h.z);this.normalizeNormals(),n.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,n=e.count;t<n;t++)Wi.fromBufferAttribute(e,t),Wi.normalize(),e.setXYZ(t,Wi.x,Wi.y,Wi.z)}toNonIndexed(){function e(a,l){let c=a.array,h=a.itemSize,d=a.normalized,u=new c.constructor(l.length*h),f=0,m=0;for(let y=0,p=l.length;y<p;y++){a.isInterleavedBufferAttribute?f=l[y]*a.data.stride+a.offset:f=l[y]*h;for(let g=0;g<h;g++)u[m++]=c[f++]}return new Mn(u,h,d)}if(this.index===null)return Qe("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new i,n=this.index.array,s=this.attributes;for(let a in s){let l=s[a],c=e(l,n);t.setAttribute(a,c)}let r=this.morphAttributes;for(let a in r){let l=[],c=r[a];for(let h=0,d=c.length;h<d;h++){let u=c[h],f=e(u,n);l.push(f)}t.morphAttributes[a]=l}t.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let a=0,l=o.length;a<l;a++){let c=o[a];t.addGroup(c.start,c.count,c.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let c in l)l[c]!==void 0&&(e[c]=l[c]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let n=this.attributes;for(let l in n){let c=n[l];e.data.attributes[l]=c.toJSON(e.data)}let s={},r=!1;for(let l in this.morphAttributes){let c=this.morphAttributes[l],h=[];for(let d=0,u=c.length;d<u;d++){let f=c[d];h.push(f.toJSON(e.data))}h.length>0&&(s[l]=h,r=!0)}r&&(e.data.morphAttributes=s,e.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(e.data.groups=JSON.parse(JSON.stringify(o)));let a=this.boundingSphere;return a!==null&&(e.data.boundingSphere=a.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let n=e.index;n!==null&&this.setIndex(n.clone());let s=e.attributes;for(let c in s){let h=s[c];this.setAttribute(c,h.clone(t))}let r=e.morphAttributes;for(let c in r){let h=[],d=r[c];for(let u=0,f=d.length;u<f;u++)h.push(d[u].clone(t));this.morphAttributes[c]=h}this.morphTargetsRelative=e.morphTargetsRelative;let o=e.groups;for(let c=0,h=o.length;c<h;c++){let d=o[c];this.addGroup(d.start,d.count,d.materialIndex)}let a=e.boundingBox;a!==null&&(this.boundingBox=a.clone());let l=e.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}},xc=class{constructor(e,t){this.isInterleavedBuffer=!0,this.array=e,this.stride=t,this.count=e!==void 0?e.length/t:0,this.usage=lf,this.updateRanges=[],this.version=0,this.uuid=_r()}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.array=new e.array.constructor(e.array),this.count=e.count,this.stride=e.stride,this.usage=e.usage,this}copyAt(e,t,n){e*=this.stride,n*=t.stride;for(let s=0,r=this.stride;s<r;s++)this.array[e+s]=t.array[n+s];return this}set(e,t=0){return this.array.set(e,t),this}clone(e){e.arrayBuffers===void 0&&(e.arrayBuffers={});let t=fg(this.array);e.arrayBuffers[t]===void 0&&(e.arrayBuffers[t]=this.array.slice(0).buffer);let n=new this.array.constructor(e.arrayBuffers[t]),s=new this.constructor(n,this.stride);return s.setUsage(this.usage),s}onUpload(e){return this.onUploadCallback=e,this}toJSON(e){e.arrayBuffers===void 0&&(e.arrayBuffers={});let t=fg(this.array);e.arrayBuffers[t]===void 0&&(e.arrayBuffers[t]=Array.from(new Uint32Array(this.array.slice(0).buffer)));let n={uuid:this.uuid,buffer:t,type:this.array.constructor.name,stride:this.stride};return n.usage=this.usage,n}};function fg(i){return i.buffer._uuid===void 0&&(i.buffer._uuid=_r()),i.byteOffset===0&&i.byteLength===i.buffer.byteLength?i.buffer._uuid:i.buffer._uuid+":"+i.byteOffset+":"+i.byteLength}var Bn=new G,va=class i{constructor(e,t,n,s=!1){this.isInterleavedBufferAttribute=!0,this.name="",this.data=e,this.itemSize=t,this.offset=n,this.normalized=s,this._normalizationScale=e!==void 0?bh(e.array):void 0}get count(){return this.data.count}get array(){return this.data.array}set needsUpdate(e){this.data.needsUpdate=e}applyMatrix4(e){for(let t=0,n=this.data.count;t<n;t++)Bn.fromBufferAttribute(this,t),Bn.applyMatrix4(e),this.setXYZ(t,Bn.x,Bn.y,Bn.z);return this}applyNormalMatrix(e){for(let t=0,n=this.count;t<n;t++)Bn.fromBufferAttribute(this,t),Bn.applyNormalMatrix(e),this.setXYZ(t,Bn.x,Bn.y,Bn.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)Bn.fromBufferAttribute(this,t),Bn.transformDirection(e),this.setXYZ(t,Bn.x,Bn.y,Bn.z);return this}getComponent(e,t){let n=this.array[e*this.data.stride+this.offset+t];return this.normalized&&(n=this._denormalize(n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.data.array[e*this.data.stride+this.offset+t]=n,this}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset]=t,this}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+1]=t,this}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+2]=t,this}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+3]=t,this}getX(e){let t=this.data.array[e*this.data.stride+this.offset];return this.normalized&&(t=this._denormalize(t)),t}getY(e){let t=this.data.array[e*this.data.stride+this.offset+1];return this.normalized&&(t=this._denormalize(t)),t}getZ(e){let t=this.data.array[e*this.data.stride+this.offset+2];return this.normalized&&(t=this._denormalize(t)),t}getW(e){let t=this.data.array[e*this.data.stride+this.offset+3];return this.normalized&&(t=this._denormalize(t)),t}setXY(e,t,n){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.data.array[e+0]=t,this.data.array[e+1]=n,this}setXYZ(e,t,n,s){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n),s=this._normalize(s)),this.data.array[e+0]=t,this.data.array[e+1]=n,this.data.array[e+2]=s,this}setXYZW(e,t,n,s,r){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n),s=this._normalize(s),r=this._normalize(r)),this.data.array[e+0]=t,this.data.array[e+1]=n,this.data.array[e+2]=s,this.data.array[e+3]=r,this}clone(e){if(e===void 0){fa("InterleavedBufferAttribute.clone(): Cloning an interleaved buffer attribute will de-interleave buffer data.");let t=[];for(let n=0;n<this.count;n++){let s=n*this.data.stride+this.offset;for(let r=0;r<this.itemSize;r++)t.push(this.data.array[s+r])}return new Mn(new this.array.constructor(t),this.itemSize,this.normalized)}else return e.interleavedBuffers===void 0&&(e.interleavedBuffers={}),e.interleavedBuffers[this.data.uuid]===void 0&&(e.interleavedBuffers[this.data.uuid]=this.data.clone(e)),new i(e.interleavedBuffers[this.data.uuid],this.itemSize,this.offset,this.normalized)}toJSON(e){if(e===void 0){fa("InterleavedBufferAttribute.toJSON(): Serializing an interleaved buffer attribute will de-interleave buffer data.");let t=[];for(let n=0;n<this.count;n++){let s=n*this.data.stride+this.offset;for(let r=0;r<this.itemSize;r++)t.push(this.data.array[s+r])}return{itemSize:this.itemSize,type:this.array.constructor.name,array:t,normalized:this.normalized}}else return e.interleavedBuffers===void 0&&(e.interleavedBuffers={}),e.interleavedBuffers[this.data.uuid]===void 0&&(e.interleavedBuffers[this.data.uuid]=this.data.toJSON(e)),{isInterleavedBufferAttribute:!0,itemSize:this.itemSize,data:this.data.uuid,offset:this.offset,normalized:this.normalized}}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):o0(e,this.data.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):a0(e,this.data.array)}},Ed=new G,Jv=new G,Kv=new et,Li=class{constructor(e=new G(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,n,s){return this.normal.set(e,t,n),this.constant=s,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,n){let s=Ed.subVectors(n,t).cross(Jv.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(s,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,n=!0){let s=e.delta(Ed),r=this.normal.dot(s);if(r===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let o=-(e.start.dot(this.normal)+this.constant)/r;return n===!0&&(o<0||o>1)?null:t.copy(e.start).addScaledVector(s,o)}intersectsLine(e){let t=this.distanceToPoint(e.start),n=this.distanceToPoint(e.end);return t<0&&n>0||n<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let n=t||Kv.getNormalMatrix(e),s=this.coplanarPoint(Ed).applyMatrix4(e),r=this.normal.applyMatrix3(n).normalize();return this.constant=-s.dot(r),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},jv=0,fr=class extends Zi{constructor(){super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:jv++}),this.uuid=_r(),this.name="",this.type="Material",this.blending=Mo,this.side=ji,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=zd,this.blendDst=Vd,this.blendEquation=gr,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new yt(0,0,0),this.blendAlpha=0,this.depthFunc=uo,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=Jg,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=ic,this.stencilZFail=ic,this.stencilZPass=ic,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let n=e[t];if(n===void 0){Qe(`Material: parameter '${t}' has value of undefined.`);continue}let s=this[t];if(s===void 0){Qe(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}s&&s.isColor?s.set(n):s&&s.isVector2&&n&&n.isVector2||s&&s.isEuler&&n&&n.isEuler||s&&s.isVector3&&n&&n.isVector3?s.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let n={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};n.uuid=this.uuid,n.type=this.type,n.blending=this.blending,n.side=this.side,n.shadowSide=this.shadowSide,n.vertexColors=this.vertexColors,n.opacity=this.opacity,n.transparent=this.transparent,n.blendSrc=this.blendSrc,n.blendDst=this.blendDst,n.blendEquation=this.blendEquation,n.blendSrcAlpha=this.blendSrcAlpha,n.blendDstAlpha=this.blendDstAlpha,n.blendEquationAlpha=this.blendEquationAlpha,n.blendColor=this.blendColor.getHex(),n.blendAlpha=this.blendAlpha,n.depthFunc=this.depthFunc,n.depthTest=this.depthTest,n.depthWrite=this.depthWrite,n.colorWrite=this.colorWrite,n.clipIntersection=this.clipIntersection,n.clipShadows=this.clipShadows,n.stencilWriteMask=this.stencilWriteMask,n.stencilFunc=this.stencilFunc,n.stencilRef=this.stencilRef,n.stencilFuncMask=this.stencilFuncMask,n.stencilFail=this.stencilFail,n.stencilZFail=this.stencilZFail,n.stencilZPass=this.stencilZPass,n.stencilWrite=this.stencilWrite,n.polygonOffset=this.polygonOffset,n.polygonOffsetFactor=this.polygonOffsetFactor,n.polygonOffsetUnits=this.polygonOffsetUnits,n.dithering=this.dithering,n.alphaTest=this.alphaTest,n.alphaHash=this.alphaHash,n.alphaToCoverage=this.alphaToCoverage,n.premultipliedAlpha=this.premultipliedAlpha,n.forceSinglePass=this.forceSinglePass,n.allowOverride=this.allowOverride,n.visible=this.visible,n.toneMapped=this.toneMapped,n.name=this.name,this.color&&this.color.isColor&&(n.color=this.color.getHex()),this.roughness!==void 0&&(n.roughness=this.roughness),this.metalness!==void 0&&(n.metalness=this.metalness),this.sheen!==void 0&&(n.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(n.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(n.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(n.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(n.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(n.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(n.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(n.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(n.shininess=this.shininess),this.clearcoat!==void 0&&(n.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(n.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(n.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(n.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(n.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(n.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(n.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,n.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(n.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(n.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(n.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(n.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(n.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(n.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(n.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(n.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(n.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(n.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(n.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(n.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(n.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(n.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(n.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(n.alphaMap=this.alphaMap.toJSON(e).uuid),this.lightMap&&this.lightMap.isTexture&&(n.lightMap=this.lightMap.toJSON(e).uuid,n.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(n.aoMap=this.aoMap.toJSON(e).uuid,n.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(n.bumpMap=this.bumpMap.toJSON(e).uuid,n.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(n.normalMap=this.normalMap.toJSON(e).uuid,n.normalMapType=this.normalMapType,n.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(n.displacementMap=this.displacementMap.toJSON(e).uuid,n.displacementScale=this.displacementScale,n.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(n.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(n.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(n.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(n.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(n.specularIntensityMap=this.specularIntensityMap.toJSON(e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(n.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(n.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(n.combine=this.combine)),this.envMapRotation!==void 0&&(n.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(n.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(n.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(n.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(n.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(n.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(n.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.thickness!==void 0&&(n.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(n.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(n.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(n.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(n.size=this.size),this.sizeAttenuation!==void 0&&(n.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(n.clippingPlanes=this.clippingPlanes.map(r=>r.toJSON())),this.rotation!==void 0&&(n.rotation=this.rotation),this.depthPacking!==void 0&&(n.depthPacking=this.depthPacking),this.linewidth!==void 0&&(n.linewidth=this.linewidth),this.linecap!==void 0&&(n.linecap=this.linecap),this.linejoin!==void 0&&(n.linejoin=this.linejoin),this.dashSize!==void 0&&(n.dashSize=this.dashSize),this.gapSize!==void 0&&(n.gapSize=this.gapSize),this.scale!==void 0&&(n.scale=this.scale),this.wireframe!==void 0&&(n.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(n.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(n.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(n.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(n.flatShading=this.flatShading),this.fog!==void 0&&(n.fog=this.fog),Object.keys(this.userData).length>0&&(n.userData=this.userData);function s(r){let o=[];for(let a in r){let l=r[a];delete l.metadata,o.push(l)}return o}if(t){let r=s(e.textures),o=s(e.images);r.length>0&&(n.textures=r),o.length>0&&(n.images=o)}return n}fromJSON(e,t){if(e.uuid!==void 0&&(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new yt().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(n=>new Li().fromJSON(n))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let n=e.normalScale;Array.isArray(n)===!1&&(n=[n,n]),this.normalScale=new xt().fromArray(n)}return e.displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new xt().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,n=null;if(t!==null){let s=t.length;n=new Array(s);for(let r=0;r!==s;++r)n[r]=t[r].clone()}return this.clippingPlanes=n,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.version++}};var ms=new G,Rd=new G,kl=new G,zl=new G,_c=class{constructor(e=new G,t=new G(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){return this.origin.copy(this.at(e,ms)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let n=t.dot(this.direction);return n<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,n)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=ms.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(ms.copy(this.origin).addScaledVector(this.direction,t),ms.distanceToSquared(e))}distanceSqToSegment(e,t,n,s){Rd.copy(e).add(t).multiplyScalar(.5),kl.copy(t).sub(e).normalize(),zl.copy(this.origin).sub(Rd);let r=e.distanceTo(t)*.5,o=-this.direction.dot(kl),a=zl.dot(this.direction),l=-zl.dot(kl),c=zl.lengthSq(),h=Math.abs(1-o*o),d,u,f,m;if(h>0)if(d=o*l-a,u=o*a-l,m=r*h,d>=0)if(u>=-m)if(u<=m){let y=1/h;d*=y,u*=y,f=d*(d+o*u+2*a)+u*(o*d+u+2*l)+c}else u=r,d=Math.max(0,-(o*u+a)),f=-d*d+u*(u+2*l)+c;else u=-r,d=Math.max(0,-(o*u+a)),f=-d*d+u*(u+2*l)+c;else u<=-m?(d=Math.max(0,-(-o*r+a)),u=d>0?-r:Math.min(Math.max(-r,-l),r),f=-d*d+u*(u+2*l)+c):u<=m?(d=0,u=Math.min(Math.max(-r,-l),r),f=u*(u+2*l)+c):(d=Math.max(0,-(o*r+a)),u=d>0?r:Math.min(Math.max(-r,-l),r),f=-d*d+u*(u+2*l)+c);else u=o>0?-r:r,d=Math.max(0,-(o*u+a)),f=-d*d+u*(u+2*l)+c;return n&&n.copy(this.origin).addScaledVector(this.direction,d),s&&s.copy(Rd).addScaledVector(kl,u),f}intersectSphere(e,t){if(e.radius<0)return null;ms.subVectors(e.center,this.origin);let n=ms.dot(this.direction),s=ms.dot(ms)-n*n,r=e.radius*e.radius;if(s>r)return null;let o=Math.sqrt(r-s),a=n-o,l=n+o;return l<0?null:a<0?this.at(l,t):this.at(a,t)}intersectsSphere(e){return e.radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let n=-(this.origin.dot(e.normal)+e.constant)/t;return n>=0?n:null}intersectPlane(e,t){let n=this.distanceToPlane(e);return n===null?null:this.at(n,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.dot(this.direction)*t<0}intersectBox(e,t){let n,s,r,o,a,l,c=1/this.direction.x,h=1/this.direction.y,d=1/this.direction.z,u=this.origin;return c>=0?(n=(e.min.x-u.x)*c,s=(e.max.x-u.x)*c):(n=(e.max.x-u.x)*c,s=(e.min.x-u.x)*c),h>=0?(r=(e.min.y-u.y)*h,o=(e.max.y-u.y)*h):(r=(e.max.y-u.y)*h,o=(e.min.y-u.y)*h),n>o||r>s||((r>n||isNaN(n))&&(n=r),(o<s||isNaN(s))&&(s=o),d>=0?(a=(e.min.z-u.z)*d,l=(e.max.z-u.z)*d):(a=(e.max.z-u.z)*d,l=(e.min.z-u.z)*d),n>l||a>s)||((a>n||n!==n)&&(n=a),(l<s||s!==s)&&(s=l),s<0)?null:this.at(n>=0?n:s,t)}intersectsBox(e){return this.intersectBox(e,ms)!==null}intersectTriangle(e,t,n,s,r){let o=this.origin,a=this.direction,l=a.x,c=a.y,h=a.z,d=e.x-o.x,u=e.y-o.y,f=e.z-o.z,m=t.x-o.x,y=t.y-o.y,p=t.z-o.z,g=n.x-o.x,b=n.y-o.y,E=n.z-o.z,T=Math.abs(l),P=Math.abs(c),v=Math.abs(h),x,A,O,I,N,W,D,V,H,J,k,ie;if(T>=P&&T>=v?(O=l,W=d,H=m,ie=g,l>=0?(x=c,A=h,I=u,N=f,D=y,V=p,J=b,k=E):(x=h,A=c,I=f,N=u,D=p,V=y,J=E,k=b)):P>=v?(O=c,W=u,H=y,ie=b,c>=0?(x=h,A=l,I=f,N=d,D=p,V=m,J=E,k=g):(x=l,A=h,I=d,N=f,D=m,V=p,J=g,k=E)):(O=h,W=f,H=p,ie=E,h>=0?(x=l,A=c,I=d,N=u,D=m,V=y,J=g,k=b):(x=c,A=l,I=u,N=d,D=y,V=m,J=b,k=g)),O===0)return null;let Z=x/O,Q=A/O,he=1/O,ce=I-Z*W,fe=N-Q*W,j=D-Z*H,me=V-Q*H,xe=J-Z*ie,Te=k-Q*ie,be=xe*me-Te*j,Ge=ce*Te-fe*xe,it=j*fe-me*ce;if(s){if(be<0||Ge<0||it<0)return null}else if((be<0||Ge<0||it<0)&&(be>0||Ge>0||it>0))return null;let ke=be+Ge+it;if(ke===0)return null;let lt=he*(be*W+Ge*H+it*ie);return(ke>0?lt<0:lt>0)?null:this.at(lt/ke,r)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.equals(this.direction)}clone(){return new this.constructor().copy(this)}},yc=class extends fr{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new yt(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new ks,this.combine=Gd,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},pg=new Lt,cr=new _c,Vl=new go,mg=new G,Gl=new G,Hl=new G,Wl=new G,gg=new G,xg=new G,_g=new G,Xl=new xt,ql=new xt,Yl=new xt,Cd=new Wt,$l=new Wt,yg=new G,Zl=new G,mi=class extends Ji{constructor(e=new xs,t=new yc){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let s=t[n[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){let a=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,n){let s=this.geometry,r=s.attributes[e],o=s.morphAttributes[e],a=s.morphTargetsRelative;n.fromBufferAttribute(r,t);let l=this.morphTargetInfluences;if(o&&l){$l.setScalar(0);for(let c=0,h=o.length;c<h;c++){let d=l[c];d!==0&&(Cd.fromBufferAttribute(o[c],t),a?$l.addScaledVector(Cd,d):$l.addScaledVector(Cd.sub(n),d))}n.add($l)}return n}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,s=this.material,r=this.matrixWorld;s!==void 0&&(n.boundingSphere===null&&n.computeBoundingSphere(),Vl.copy(n.boundingSphere),Vl.applyMatrix4(r),cr.copy(e.ray).recast(e.near),!(Vl.containsPoint(cr.origin)===!1&&(cr.intersectSphere(Vl,mg)===null||cr.origin.distanceToSquared(mg)>(e.far-e.near)**2))&&(pg.copy(r).invert(),cr.copy(e.ray).applyMatrix4(pg),!(n.boundingBox!==null&&cr.intersectsBox(n.boundingBox)===!1)&&this._computeIntersections(e,t,cr)))}_computeIntersections(e,t,n){let s,r=this.geometry,o=this.material,a=r.index,l=r.attributes.position,c=r.attributes.uv,h=r.attributes.uv1,d=r.attributes.normal,u=r.groups,f=r.drawRange;if(a!==null)if(Array.isArray(o))for(let m=0,y=u.length;m<y;m++){let p=u[m],g=o[p.materialIndex],b=Math.max(p.start,f.start),E=Math.min(a.count,Math.min(p.start+p.count,f.start+f.count));for(let T=b,P=E;T<P;T+=3){let v=a.getX(T),x=a.getX(T+1),A=a.getX(T+2);s=Jl(this,g,e,n,c,h,d,v,x,A),s&&(s.faceIndex=Math.floor(T/3),s.face.materialIndex=p.materialIndex,t.push(s))}}else{let m=Math.max(0,f.start),y=Math.min(a.count,f.start+f.count);for(let p=m,g=y;p<g;p+=3){let b=a.getX(p),E=a.getX(p+1),T=a.getX(p+2);s=Jl(this,o,e,n,c,h,d,b,E,T),s&&(s.faceIndex=Math.floor(p/3),t.push(s))}}else if(l!==void 0)if(Array.isArray(o))for(let m=0,y=u.length;m<y;m++){let p=u[m],g=o[p.materialIndex],b=Math.max(p.start,f.start),E=Math.min(l.count,Math.min(p.start+p.count,f.start+f.count));for(let T=b,P=E;T<P;T+=3){let v=T,x=T+1,A=T+2;s=Jl(this,g,e,n,c,h,d,v,x,A),s&&(s.faceIndex=Math.floor(T/3),s.face.materialIndex=p.materialIndex,t.push(s))}}else{let m=Math.max(0,f.start),y=Math.min(l.count,f.start+f.count);for(let p=m,g=y;p<g;p+=3){let b=p,E=p+1,T=p+2;s=Jl(this,o,e,n,c,h,d,b,E,T),s&&(s.faceIndex=Math.floor(p/3),t.push(s))}}}};function Qv(i,e,t,n,s,r,o,a){let l;if(e.side===kn?l=n.intersectTriangle(o,r,s,!0,a):l=n.intersectTriangle(s,r,o,e.side===ji,a),l===null)return null;Zl.copy(a),Zl.applyMatrix4(i.matrixWorld);let c=t.ray.origin.distanceTo(Zl);return c<t.near||c>t.far?null:{distance:c,point:Zl.clone(),object:i}}function Jl(i,e,t,n,s,r,o,a,l,c){i.getVertexAttribute("position",a,Gl),i.getVertexAttribute("position",l,Hl),i.getVertexAttribute("position",c,Wl);let h=Qv(i,e,t,n,Gl,Hl,Wl,yg);if(h){let d=new G;xa.getBarycoord(yg,Gl,Hl,Wl,d),s&&(i.getVertexAttribute("uv",a,Xl),i.getVertexAttribute("uv",l,ql),i.getVertexAttribute("uv",c,Yl),h.uv=new xt().addScaledVector(Xl,d.x).addScaledVector(ql,d.y).addScaledVector(Yl,d.z)),r&&(i.getVertexAttribute("uv1",a,Xl),i.getVertexAttribute("uv1",l,ql),i.getVertexAttribute("uv1",c,Yl),h.uv1=new xt().addScaledVector(Xl,d.x).addScaledVector(ql,d.y).addScaledVector(Yl,d.z)),o&&(i.getVertexAttribute("normal",a,gg),i.getVertexAttribute("normal",l,xg),i.getVertexAttribute("normal",c,_g),h.normal=new G().addScaledVector(gg,d.x).addScaledVector(xg,d.y).addScaledVector(_g,d.z),h.normal.dot(n.direction)>0&&h.normal.multiplyScalar(-1));let u={a,b:l,c,normal:new G,materialIndex:0};xa.getNormal(Gl,Hl,Wl,u.normal),h.face=u,h.barycoord=d}return h}var xo=class extends In{constructor(e=null,t=1,n=1,s,r,o,a,l,c=$t,h=$t,d,u){super(null,o,a,l,c,h,s,r,d,u),this.isDataTexture=!0,this.image={data:e,width:t,height:n},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var hr=new go,eb=new xt(.5,.5),Kl=new G,pr=class{constructor(e=new Li,t=new Li,n=new Li,s=new Li,r=new Li,o=new Li){this.planes=[e,t,n,s,r,o]}set(e,t,n,s,r,o){let a=this.planes;return a[0].copy(e),a[1].copy(t),a[2].copy(n),a[3].copy(s),a[4].copy(r),a[5].copy(o),this}copy(e){let t=this.planes;for(let n=0;n<6;n++)t[n].copy(e.planes[n]);return this}setFromProjectionMatrix(e,t=di,n=!1){let s=this.planes,r=e.elements,o=r[0],a=r[1],l=r[2],c=r[3],h=r[4],d=r[5],u=r[6],f=r[7],m=r[8],y=r[9],p=r[10],g=r[11],b=r[12],E=r[13],T=r[14],P=r[15];if(s[0].setComponents(c-o,f-h,g-m,P-b).normalize(),s[1].setComponents(c+o,f+h,g+m,P+b).normalize(),s[2].setComponents(c+a,f+d,g+y,P+E).normalize(),s[3].setComponents(c-a,f-d,g-y,P-E).normalize(),n)s[4].setComponents(l,u,p,T).normalize(),s[5].setComponents(c-l,f-u,g-p,P-T).normalize();else if(s[4].setComponents(c-l,f-u,g-p,P-T).normalize(),t===di)s[5].setComponents(c+l,f+u,g+p,P+T).normalize();else if(t===ua)s[5].setComponents(l,u,p,T).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)e.boundingSphere===null&&e.computeBoundingSphere(),hr.copy(e.boundingSphere).applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),hr.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}return this.intersectsSphere(hr)}intersectsSprite(e){hr.center.set(0,0,0);let t=eb.distanceTo(e.center);return hr.radius=.7071067811865476+t,hr.applyMatrix4(e.matrixWorld),this.intersectsSphere(hr)}intersectsSphere(e){let t=this.planes,n=e.center,s=-e.radius;for(let r=0;r<6;r++)if(t[r].distanceToPoint(n)<s)return!1;return!0}intersectsBox(e){let t=this.planes;for(let n=0;n<6;n++){let s=t[n];if(Kl.x=s.normal.x>0?e.max.x:e.min.x,Kl.y=s.normal.y>0?e.max.y:e.min.y,Kl.z=s.normal.z>0?e.max.z:e.min.z,s.distanceToPoint(Kl)<0)return!1}return!0}containsPoint(e){let t=this.planes;for(let n=0;n<6;n++)if(t[n].distanceToPoint(e)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},vg=new Lt,vc=class i{constructor(){this.coordinateSystem=di,this._frustums=[],this._count=0}setFromArrayCamera(e){let t=e.cameras,n=this._frustums;for(let s=0;s<t.length;s++){let r=t[s];vg.multiplyMatrices(r.projectionMatrix,r.matrixWorldInverse),n[s]===void 0&&(n[s]=new pr),n[s].setFromProjectionMatrix(vg,r.coordinateSystem,r.reversedDepth)}return this._count=t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsObject(e))return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSphere(e))return!0;return!1}intersectsBox(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,n=e._frustums;for(let s=0;s<e._count;s++)t[s]===void 0&&(t[s]=new pr),t[s].copy(n[s]);return this._count=e._count,this}clone(){return new i().copy(this)}};var ba=class extends In{constructor(e=[],t=ys,n,s,r,o,a,l,c,h){super(e,t,n,s,r,o,a,l,c,h),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}};var Ni=class extends In{constructor(e,t,n=Di,s,r,o,a=$t,l=$t,c,h=$i,d=1){if(h!==$i&&h!==es)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let u={width:e,height:t,depth:d};super(u,s,r,o,a,l,h,n,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new po(Object.assign({},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},Sa=class extends Ni{constructor(e,t=Di,n=ys,s,r,o=$t,a=$t,l,c=$i){let h={width:e,height:e,depth:1},d=[h,h,h,h,h,h];super(e,e,t,n,s,r,o,a,l,c),this.image=d,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},Ma=class extends In{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},_o=class i extends xs{constructor(e=1,t=1,n=1,s=1,r=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:n,widthSegments:s,heightSegments:r,depthSegments:o};let a=this;s=Math.floor(s),r=Math.floor(r),o=Math.floor(o);let l=[],c=[],h=[],d=[],u=0,f=0;m("z","y","x",-1,-1,n,t,e,o,r,0),m("z","y","x",1,-1,n,t,-e,o,r,1),m("x","z","y",1,1,e,n,t,s,o,2),m("x","z","y",1,-1,e,n,-t,s,o,3),m("x","y","z",1,-1,e,t,n,s,r,4),m("x","y","z",-1,-1,e,t,-n,s,r,5),this.setIndex(l),this.setAttribute("position",new fi(c,3)),this.setAttribute("normal",new fi(h,3)),this.setAttribute("uv",new fi(d,2));function m(y,p,g,b,E,T,P,v,x,A,O){let I=T/x,N=P/A,W=T/2,D=P/2,V=v/2,H=x+1,J=A+1,k=0,ie=0,Z=new G;for(let Q=0;Q<J;Q++){let he=Q*N-D;for(let ce=0;ce<H;ce++){let fe=ce*I-W;Z[y]=fe*b,Z[p]=he*E,Z[g]=V,c.push(Z.x,Z.y,Z.z),Z[y]=0,Z[p]=0,Z[g]=v>0?1:-1,h.push(Z.x,Z.y,Z.z),d.push(ce/x),d.push(1-Q/A),k+=1}}for(let Q=0;Q<A;Q++)for(let he=0;he<x;he++){let ce=u+he+H*Q,fe=u+he+H*(Q+1),j=u+(he+1)+H*(Q+1),me=u+(he+1)+H*Q;l.push(ce,fe,me),l.push(fe,j,me),ie+=6}a.addGroup(f,ie,O),f+=ie,u+=k}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}};var wa=class i extends xs{constructor(e=1,t=1,n=1,s=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,widthSegments:n,heightSegments:s};let r=e/2,o=t/2,a=Math.floor(n),l=Math.floor(s),c=a+1,h=l+1,d=e/a,u=t/l,f=[],m=[],y=[],p=[];for(let g=0;g<h;g++){let b=g*u-o;for(let E=0;E<c;E++){let T=E*d-r;m.push(T,-b,0),y.push(0,0,1),p.push(E/a),p.push(1-g/l)}}for(let g=0;g<l;g++)for(let b=0;b<a;b++){let E=b+c*g,T=b+c*(g+1),P=b+1+c*(g+1),v=b+1+c*g;f.push(E,T,v),f.push(T,P,v)}this.setIndex(f),this.setAttribute("position",new fi(m,3)),this.setAttribute("normal",new fi(y,3)),this.setAttribute("uv",new fi(p,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.width,e.height,e.widthSegments,e.heightSegments)}};function yr(i){let e={};for(let t in i){e[t]={};for(let n in i[t]){let s=i[t][n];if(bg(s))s.isRenderTargetTexture?(Qe("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][n]=null):e[t][n]=s.clone();else if(Array.isArray(s))if(bg(s[0])){let r=[];for(let o=0,a=s.length;o<a;o++)r[o]=s[o].clone();e[t][n]=r}else e[t][n]=s.slice();else e[t][n]=s}}return e}function Ln(i){let e={};for(let t=0;t<i.length;t++){let n=yr(i[t]);for(let s in n)e[s]=n[s]}return e}function bg(i){return i&&(i.isColor||i.isMatrix3||i.isMatrix4||i.isVector2||i.isVector3||i.isVector4||i.isTexture||i.isQuaternion)}function tb(i){let e=[];for(let t=0;t<i.length;t++)e.push(i[t].clone());return e}function cf(i){let e=i.getRenderTarget();return e===null?i.outputColorSpace:e.isXRRenderTarget===!0?e.texture.colorSpace:mt.workingColorSpace}var c0={clone:yr,merge:Ln},nb=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,ib=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,Ki=class extends fr{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=nb,this.fragmentShader=ib,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=yr(e.uniforms),this.uniformsGroups=tb(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=this.glslVersion,t.uniforms={};for(let s in this.uniforms){let o=this.uniforms[s].value;o&&o.isTexture?t.uniforms[s]={type:"t",value:o.toJSON(e).uuid}:o&&o.isColor?t.uniforms[s]={type:"c",value:o.getHex()}:o&&o.isVector2?t.uniforms[s]={type:"v2",value:o.toArray()}:o&&o.isVector3?t.uniforms[s]={type:"v3",value:o.toArray()}:o&&o.isVector4?t.uniforms[s]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?t.uniforms[s]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?t.uniforms[s]={type:"m4",value:o.toArray()}:t.uniforms[s]={value:o}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let n={};for(let s in this.extensions)this.extensions[s]===!0&&(n[s]=!0);return Object.keys(n).length>0&&(t.extensions=n),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let n in e.uniforms){let s=e.uniforms[n];switch(this.uniforms[n]={},s.type){case"t":this.uniforms[n].value=t[s.value]||null;break;case"c":this.uniforms[n].value=new yt().setHex(s.value);break;case"v2":this.uniforms[n].value=new xt().fromArray(s.value);break;case"v3":this.uniforms[n].value=new G().fromArray(s.value);break;case"v4":this.uniforms[n].value=new Wt().fromArray(s.value);break;case"m3":this.uniforms[n].value=new et().fromArray(s.value);break;case"m4":this.uniforms[n].value=new Lt().fromArray(s.value);break;default:this.uniforms[n].value=s.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let n in e.extensions)this.extensions[n]=e.extensions[n];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},yo=class extends Ki{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var bc=class extends fr{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=$g,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},Sc=class extends fr{constructor(e){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function ao(i,e){return!i||i.constructor===e?i:typeof e.BYTES_PER_ELEMENT=="number"?new e(i):Array.prototype.slice.call(i)}function jl(i){return i!==void 0&&i.inTangents!==void 0&&i.outTangents!==void 0}var zs=class{constructor(e,t,n,s){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=s!==void 0?s:new t.constructor(n),this.sampleValues=t,this.valueSize=n,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,n=this._cachedIndex,s=t[n],r=t[n-1];n:{e:{let o;t:{i:if(!(e<s)){for(let a=n+2;;){if(s===void 0){if(e<r)break i;return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}if(n===a)break;if(r=s,s=t[++n],e<s)break e}o=t.length;break t}if(!(e>=r)){let a=t[1];e<a&&(n=2,r=a);for(let l=n-2;;){if(r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(n===l)break;if(s=r,r=t[--n-1],e>=r)break e}o=n,n=0;break t}break n}for(;n<o;){let a=n+o>>>1;e<t[a]?o=a:n=a+1}if(s=t[n],r=t[n-1],r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(s===void 0)return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}this._cachedIndex=n,this.intervalChanged_(n,r,s)}return this.interpolate_(n,r,e,s)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,n=this.sampleValues,s=this.valueSize,r=e*s;for(let o=0;o!==s;++o)t[o]=n[r+o];return t}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},Mc=class extends zs{constructor(e,t,n,s){super(e,t,n,s),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:Id,endingEnd:Id}}intervalChanged_(e,t,n){let s=this.parameterPositions,r=e-2,o=e+1,a=s[r],l=s[o];if(a===void 0)switch(this.getSettings_().endingStart){case Ld:r=e,a=2*t-n;break;case Nd:r=s.length-2,a=t+s[r]-s[r+1];break;default:r=e,a=n}if(l===void 0)switch(this.getSettings_().endingEnd){case Ld:o=e,l=2*n-t;break;case Nd:o=1,l=n+s[1]-s[0];break;default:o=e-1,l=t}let c=(n-t)*.5,h=this.valueSize;this._weightPrev=c/(t-a),this._weightNext=c/(l-n),this._offsetPrev=r*h,this._offsetNext=o*h}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=this._offsetPrev,d=this._offsetNext,u=this._weightPrev,f=this._weightNext,m=(n-t)/(s-t),y=m*m,p=y*m,g=-u*p+2*u*y-u*m,b=(1+u)*p+(-1.5-2*u)*y+(-.5+u)*m+1,E=(-1-f)*p+(1.5+f)*y+.5*m,T=f*p-f*y;for(let P=0;P!==a;++P)r[P]=g*o[h+P]+b*o[c+P]+E*o[l+P]+T*o[d+P];return r}},wc=class extends zs{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=(n-t)/(s-t),d=1-h;for(let u=0;u!==a;++u)r[u]=o[c+u]*d+o[l+u]*h;return r}},Tc=class extends zs{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e){return this.copySampleValue_(e-1)}},Ac=class extends zs{interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=this.inTangents,d=this.outTangents;if(!h||!d){let m=(n-t)/(s-t),y=1-m;for(let p=0;p!==a;++p)r[p]=o[c+p]*y+o[l+p]*m;return r}let u=a*2,f=e-1;for(let m=0;m!==a;++m){let y=o[c+m],p=o[l+m],g=f*u+m*2,b=d[g],E=d[g+1],T=e*u+m*2,P=h[T],v=h[T+1],x=rb(n,t,b,P,s);r[m]=h0(x,y,E,v,p)}return r}};function h0(i,e,t,n,s){let r=1-i;return r*r*r*e+3*r*r*i*t+3*r*i*i*n+i*i*i*s}function sb(i,e,t,n,s){let r=1-i;return 3*r*r*(t-e)+6*r*i*(n-t)+3*i*i*(s-n)}function rb(i,e,t,n,s){let r=(i-e)/(s-e);for(let o=0;o<8;o++){let a=h0(r,e,t,n,s)-i;if(Math.abs(a)<1e-10)break;let l=sb(r,e,t,n,s);if(Math.abs(l)<1e-10)break;r=Math.max(0,Math.min(1,r-a/l))}return r}var ei=class{constructor(e,t,n,s){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=ao(t,this.TimeBufferType),this.values=ao(n,this.ValueBufferType),this.setInterpolation(s||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,n;if(t.toJSON!==this.toJSON)n=t.toJSON(e);else{n={name:e.name,times:ao(e.times,Array),values:ao(e.values,Array)};let s=e.getInterpolation();s!==e.DefaultInterpolation&&(n.interpolation=s),jl(e.settings)&&(n.settings={inTangents:ao(e.settings.inTangents,Array),outTangents:ao(e.settings.outTangents,Array)})}return n.type=e.ValueTypeName,n}InterpolantFactoryMethodDiscrete(e){return new Tc(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new wc(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new Mc(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new Ac(this.times,this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case la:t=this.InterpolantFactoryMethodDiscrete;break;case dc:t=this.InterpolantFactoryMethodLinear;break;case nc:t=this.InterpolantFactoryMethodSmooth;break;case Pd:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){let n="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(n);return Qe("KeyframeTrack:",n),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return la;case this.InterpolantFactoryMethodLinear:return dc;case this.InterpolantFactoryMethodSmooth:return nc;case this.InterpolantFactoryMethodBezier:return Pd}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let n=0,s=t.length;n!==s;++n)t[n]+=e;jl(this.settings)&&(Sg(this.settings.inTangents,e),Sg(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.times;for(let n=0,s=t.length;n!==s;++n)t[n]*=e;jl(this.settings)&&(Mg(this.settings.inTangents,e),Mg(this.settings.outTangents,e))}return this}trim(e,t){let n=this.times,s=n.length,r=0,o=s-1;for(;r!==s&&n[r]<e;)++r;for(;o!==-1&&n[o]>t;)--o;if(++o,r!==0||o!==s){r>=o&&(o=Math.max(o,1),r=o-1);let a=this.getValueSize();this.times=n.slice(r,o),this.values=this.values.slice(r*a,o*a)}return this}validate(){let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(je("KeyframeTrack: Invalid value size in track.",this),e=!1);let n=this.times,s=this.values,r=n.length;r===0&&(je("KeyframeTrack: Track is empty.",this),e=!1);let o=null;for(let a=0;a!==r;a++){let l=n[a];if(typeof l=="number"&&isNaN(l)){je("KeyframeTrack: Time is not a valid number.",this,a,l),e=!1;break}if(o!==null&&o>l){je("KeyframeTrack: Out of order keys.",this,a,l,o),e=!1;break}o=l}if(s!==void 0&&Dv(s))for(let a=0,l=s.length;a!==l;++a){let c=s[a];if(isNaN(c)){je("KeyframeTrack: Value is not a valid number.",this,a,c),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),n=this.getValueSize(),s=this.getInterpolation()===nc,r=e.length-1,o=1;for(let a=1;a<r;++a){let l=!1,c=e[a],h=e[a+1];if(c!==h&&(a!==1||c!==e[0]))if(s)l=!0;else{let d=a*n,u=d-n,f=d+n;for(let m=0;m!==n;++m){let y=t[d+m];if(y!==t[u+m]||y!==t[f+m]){l=!0;break}}}if(l){if(a!==o){e[o]=e[a];let d=a*n,u=o*n;for(let f=0;f!==n;++f)t[u+f]=t[d+f]}++o}}if(r>0){e[o]=e[r];for(let a=r*n,l=o*n,c=0;c!==n;++c)t[l+c]=t[a+c];++o}return o!==e.length?(this.times=e.slice(0,o),this.values=t.slice(0,o*n)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),t=this.values.slice(),n=this.constructor,s=new n(this.name,e,t);return s.createInterpolant=this.createInterpolant,jl(this.settings)&&(s.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),s}};function Sg(i,e){for(let t=0,n=i.length;t!==n;t+=2)i[t]+=e}function Mg(i,e){for(let t=0,n=i.length;t!==n;t+=2)i[t]*=e}ei.prototype.ValueTypeName="";ei.prototype.TimeBufferType=Float32Array;ei.prototype.ValueBufferType=Float32Array;ei.prototype.DefaultInterpolation=dc;var Vs=class extends ei{constructor(e,t,n){super(e,t,n)}};Vs.prototype.ValueTypeName="bool";Vs.prototype.ValueBufferType=Array;Vs.prototype.DefaultInterpolation=la;Vs.prototype.InterpolantFactoryMethodLinear=void 0;Vs.prototype.InterpolantFactoryMethodSmooth=void 0;var Ec=class extends ei{constructor(e,t,n,s){super(e,t,n,s)}};Ec.prototype.ValueTypeName="color";var Rc=class extends ei{constructor(e,t,n,s){super(e,t,n,s)}};Rc.prototype.ValueTypeName="number";var Cc=class extends zs{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=(n-t)/(s-t),c=e*a;for(let h=c+a;c!==h;c+=4)Pn.slerpFlat(r,0,o,c-a,o,c,l);return r}},Ta=class extends ei{constructor(e,t,n,s){super(e,t,n,s)}InterpolantFactoryMethodLinear(e){return new Cc(this.times,this.values,this.getValueSize(),e)}};Ta.prototype.ValueTypeName="quaternion";Ta.prototype.InterpolantFactoryMethodSmooth=void 0;var Gs=class extends ei{constructor(e,t,n){super(e,t,n)}};Gs.prototype.ValueTypeName="string";Gs.prototype.ValueBufferType=Array;Gs.prototype.DefaultInterpolation=la;Gs.prototype.InterpolantFactoryMethodLinear=void 0;Gs.prototype.InterpolantFactoryMethodSmooth=void 0;var Pc=class extends ei{constructor(e,t,n,s){super(e,t,n,s)}};Pc.prototype.ValueTypeName="vector";var Ic=class{constructor(e,t,n){let s=this,r=!1,o=0,a=0,l,c=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=n,this._abortController=null,this.itemStart=function(h){a++,r===!1&&s.onStart!==void 0&&s.onStart(h,o,a),r=!0},this.itemEnd=function(h){o++,s.onProgress!==void 0&&s.onProgress(h,o,a),o===a&&(r=!1,s.onLoad!==void 0&&s.onLoad())},this.itemError=function(h){s.onError!==void 0&&s.onError(h)},this.resolveURL=function(h){return h=h.normalize("NFC"),l?l(h):h},this.setURLModifier=function(h){return l=h,this},this.addHandler=function(h,d){return c.push(h,d),this},this.removeHandler=function(h){let d=c.indexOf(h);return d!==-1&&c.splice(d,2),this},this.getHandler=function(h){for(let d=0,u=c.length;d<u;d+=2){let f=c[d],m=c[d+1];if(f.global&&(f.lastIndex=0),f.test(h))return m}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},u0=new Ic,Lc=class{constructor(e){this.manager=e!==void 0?e:u0,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let n=this;return new Promise(function(s,r){n.load(e,s,t,r)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};Lc.DEFAULT_MATERIAL_NAME="__DEFAULT";var Ql=new G,ec=new Pn,Xi=new G,mr=class extends Ji{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new Lt,this.projectionMatrix=new Lt,this.projectionMatrixInverse=new Lt,this.coordinateSystem=di,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose(Ql,ec,Xi),Xi.x===1&&Xi.y===1&&Xi.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Ql,ec,Xi.set(1,1,1)).invert()}updateWorldMatrix(e,t,n=!1){let s=super.updateWorldMatrix(e,t,n);return this.matrixWorld.decompose(Ql,ec,Xi),Xi.x===1&&Xi.y===1&&Xi.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Ql,ec,Xi.set(1,1,1)).invert(),s}clone(){return new this.constructor().copy(this)}},Bs=new G,wg=new xt,Tg=new xt,Qn=class extends mr{constructor(e=50,t=1,n=.1,s=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=e,this.zoom=1,this.near=n,this.far=s,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign({},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){let t=.5*this.getFilmHeight()/e;this.fov=fc*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){let e=Math.tan(ad*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return fc*2*Math.atan(Math.tan(ad*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,n){Bs.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(Bs.x,Bs.y).multiplyScalar(-e/Bs.z),Bs.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(Bs.x,Bs.y).multiplyScalar(-e/Bs.z)}getViewSize(e,t){return this.getViewBounds(e,wg,Tg),t.subVectors(Tg,wg)}setViewOffset(e,t,n,s,r,o){this.aspect=e/t,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan(ad*.5*this.fov)/this.zoom,n=2*t,s=this.aspect*n,r=-.5*s,o=this.view;if(this.view!==null&&this.view.enabled){let l=o.fullWidth,c=o.fullHeight;r+=o.offsetX*s/l,t-=o.offsetY*n/c,s*=o.width/l,n*=o.height/c}let a=this.filmOffset;a!==0&&(r+=e*a/this.getFilmWidth()),this.projectionMatrix.makePerspective(r,r+s,t,t-n,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}};var Nc=class extends mr{constructor(e=-1,t=1,n=1,s=-1,r=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=n,this.bottom=s,this.near=r,this.far=o,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,n,s,r,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),n=(this.right+this.left)/2,s=(this.top+this.bottom)/2,r=n-e,o=n+e,a=s+t,l=s-t;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,h=(this.top-this.bottom)/this.view.fullHeight/this.zoom;r+=c*this.view.offsetX,o=r+c*this.view.width,a-=h*this.view.offsetY,l=a-h*this.view.height}this.projectionMatrix.makeOrthographic(r,o,a,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}};var Aa=class extends xs{constructor(){super(),this.isInstancedBufferGeometry=!0,this.type="InstancedBufferGeometry",this.instanceCount=1/0}copy(e){return super.copy(e),this.instanceCount=e.instanceCount,this}toJSON(){let e=super.toJSON();return e.instanceCount=this.instanceCount,e.isInstancedBufferGeometry=!0,e}},vo=class extends xc{constructor(e,t,n=1){super(e,t),this.isInstancedInterleavedBuffer=!0,this.meshPerAttribute=n}copy(e){return super.copy(e),this.meshPerAttribute=e.meshPerAttribute,this}clone(e){let t=super.clone(e);return t.meshPerAttribute=this.meshPerAttribute,t}toJSON(e){let t=super.toJSON(e);return t.isInstancedInterleavedBuffer=!0,t.meshPerAttribute=this.meshPerAttribute,t}};var lo=-90,co=1,bo=class extends Ji{constructor(e,t,n){super(),this.type="CubeCamera",this.renderTarget=n,this.coordinateSystem=null,this.activeMipmapLevel=0;let s=new Qn(lo,co,e,t);s.layers=this.layers,this.add(s);let r=new Qn(lo,co,e,t);r.layers=this.layers,this.add(r);let o=new Qn(lo,co,e,t);o.layers=this.layers,this.add(o);let a=new Qn(lo,co,e,t);a.layers=this.layers,this.add(a);let l=new Qn(lo,co,e,t);l.layers=this.layers,this.add(l);let c=new Qn(lo,co,e,t);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[n,s,r,o,a,l]=t;for(let c of t)this.remove(c);if(e===di)n.up.set(0,1,0),n.lookAt(1,0,0),s.up.set(0,1,0),s.lookAt(-1,0,0),r.up.set(0,0,-1),r.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),a.up.set(0,1,0),a.lookAt(0,0,1),l.up.set(0,1,0),l.lookAt(0,0,-1);else if(e===ua)n.up.set(0,-1,0),n.lookAt(-1,0,0),s.up.set(0,-1,0),s.lookAt(1,0,0),r.up.set(0,0,1),r.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),a.up.set(0,-1,0),a.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let c of t)this.add(c),c.updateMatrixWorld()}update(e,t){this.parent===null&&this.updateMatrixWorld();let{renderTarget:n,activeMipmapLevel:s}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[r,o,a,l,c,h]=this.children,d=e.getRenderTarget(),u=e.getActiveCubeFace(),f=e.getActiveMipmapLevel(),m=e.xr.enabled;e.xr.enabled=!1;let y=n.texture.mipmapsAutoUpdate;n.texture.mipmapsAutoUpdate=!1;let p=!1;e.isWebGLRenderer===!0?p=e.state.buffers.depth.getReversed():p=e.reversedDepthBuffer,e.setRenderTarget(n,0,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,r),e.setRenderTarget(n,1,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(n,2,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,a),e.setRenderTarget(n,3,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(n,4,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),n.texture.mipmapsAutoUpdate=y,e.setRenderTarget(n,5,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,h),e.setRenderTarget(d,u,f),e.xr.enabled=m,n.texture.needsPMREMUpdate=!0}},Dc=class extends Qn{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var hf="\\[\\]\\.:\\/",ob=new RegExp("["+hf+"]","g"),uf="[^"+hf+"]",ab="[^"+hf.replace("\\.","")+"]",lb=/((?:WC+[\/:])*)/.source.replace("WC",uf),cb=/(WCOD+)?/.source.replace("WCOD",ab),hb=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",uf),ub=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",uf),db=new RegExp("^"+lb+cb+hb+ub+"$"),fb=["material","materials","bones","map"],tc=["__proto__","constructor","prototype"],Dd=class{constructor(e,t,n){let s=n||Ht.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,s)}getValue(e,t){this.bind();let n=this._targetGroup.nCachedObjects_,s=this._bindings[n];s!==void 0&&s.getValue(e,t)}setValue(e,t){let n=this._bindings;for(let s=this._targetGroup.nCachedObjects_,r=n.length;s!==r;++s)n[s].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].unbind()}},Ht=class i{constructor(e,t,n){this.path=t,this.parsedPath=n||i.parseTrackName(t),this.node=i.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,n){return e&&e.isAnimationObjectGroup?new i.Composite(e,t,n):new i(e,t,n)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace(ob,"")}static parseTrackName(e){let t=db.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let n={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},s=n.nodeName&&n.nodeName.lastIndexOf(".");if(s!==void 0&&s!==-1){let r=n.nodeName.substring(s+1);fb.indexOf(r)!==-1&&(n.nodeName=n.nodeName.substring(0,s),n.objectName=r)}if(n.propertyName===null||n.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return n}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let n=e.skeleton.getBoneByName(t);if(n!==void 0)return n}if(e.children){let n=function(r){for(let o=0;o<r.length;o++){let a=r[o];if(a.name===t||a.uuid===t)return a;let l=n(a.children);if(l)return l}return null},s=n(e.children);if(s)return s}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)e[t++]=n[s]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,n=t.objectName,s=t.propertyName,r=t.propertyIndex;if(e||(e=i.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){Qe("PropertyBinding: No target node found for track: "+this.path+".");return}if(tc.includes(n)||tc.includes(t.objectIndex)||tc.includes(s)||tc.includes(r)){je("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(n){let c=t.objectIndex;switch(n){case"materials":if(!e.material){je("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){je("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}e=e.material.materials;break;case"bones":if(!e.skeleton){je("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let h=0;h<e.length;h++)if(e[h].name===c){c=h;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){je("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){je("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[n]===void 0){je("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[n]}if(c!==void 0){if(e[c]===void 0){je("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[c]}}let o=e[s];if(o===void 0){let c=t.nodeName;je("PropertyBinding: Trying to update property for track: "+c+"."+s+" but it wasn't found.",e);return}let a=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?a=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(a=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(r!==void 0){if(s==="morphTargetInfluences"){if(!e.geometry){je("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){je("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[r]!==void 0&&(r=e.morphTargetDictionary[r])}if(o[r]===void 0){je("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",e);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=r}else o.fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=s;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][a]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};Ht.Composite=Dd;Ht.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};Ht.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};Ht.prototype.GetterByBindingType=[Ht.prototype._getValue_direct,Ht.prototype._getValue_array,Ht.prototype._getValue_arrayElement,Ht.prototype._getValue_toArray];Ht.prototype.SetterByBindingTypeAndVersioning=[[Ht.prototype._setValue_direct,Ht.prototype._setValue_direct_setNeedsUpdate,Ht.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[Ht.prototype._setValue_array,Ht.prototype._setValue_array_setNeedsUpdate,Ht.prototype._setValue_array_setMatrixWorldNeedsUpdate],[Ht.prototype._setValue_arrayElement,Ht.prototype._setValue_arrayElement_setNeedsUpdate,Ht.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[Ht.prototype._setValue_fromArray,Ht.prototype._setValue_fromArray_setNeedsUpdate,Ht.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var RE=new Float32Array(1);var Fd=class{static{this.prototype.isMatrix2=!0}constructor(e,t,n,s){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,n,s)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let n=0;n<4;n++)this.elements[n]=e[n+t];return this}set(e,t,n,s){let r=this.elements;return r[0]=e,r[2]=t,r[1]=n,r[3]=s,this}};function df(i,e,t,n){let s=pb(n);switch(t){case nf:return i*e;case To:return i*e/s.components*s.byteLength;case Vc:return i*e/s.components*s.byteLength;case Ws:return i*e*2/s.components*s.byteLength;case Gc:return i*e*2/s.components*s.byteLength;case sf:return i*e*3/s.components*s.byteLength;case ni:return i*e*4/s.components*s.byteLength;case Hc:return i*e*4/s.components*s.byteLength;case Pa:case Ia:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*8;case La:case Na:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case Xc:case Yc:return Math.max(i,16)*Math.max(e,8)/4;case Wc:case qc:return Math.max(i,8)*Math.max(e,8)/2;case $c:case Zc:case Kc:case jc:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*8;case Jc:case Da:case Qc:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case eh:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case th:return Math.floor((i+4)/5)*Math.floor((e+3)/4)*16;case nh:return Math.floor((i+4)/5)*Math.floor((e+4)/5)*16;case ih:return Math.floor((i+5)/6)*Math.floor((e+4)/5)*16;case sh:return Math.floor((i+5)/6)*Math.floor((e+5)/6)*16;case rh:return Math.floor((i+7)/8)*Math.floor((e+4)/5)*16;case oh:return Math.floor((i+7)/8)*Math.floor((e+5)/6)*16;case ah:return Math.floor((i+7)/8)*Math.floor((e+7)/8)*16;case lh:return Math.floor((i+9)/10)*Math.floor((e+4)/5)*16;case ch:return Math.floor((i+9)/10)*Math.floor((e+5)/6)*16;case hh:return Math.floor((i+9)/10)*Math.floor((e+7)/8)*16;case uh:return Math.floor((i+9)/10)*Math.floor((e+9)/10)*16;case dh:return Math.floor((i+11)/12)*Math.floor((e+9)/10)*16;case fh:return Math.floor((i+11)/12)*Math.floor((e+11)/12)*16;case ph:case mh:case gh:return Math.ceil(i/4)*Math.ceil(e/4)*16;case xh:case _h:return Math.ceil(i/4)*Math.ceil(e/4)*8;case Fa:case yh:return Math.ceil(i/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function pb(i){switch(i){case ti:case jd:return{byteLength:1,components:1};case wo:case Qd:case Fi:return{byteLength:2,components:1};case kc:case zc:return{byteLength:2,components:4};case Di:case Bc:case zn:return{byteLength:4,components:1};case ef:case tf:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${i}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Qe("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function N0(){let i=null,e=!1,t=null,n=null;function s(r,o){n=i.requestAnimationFrame(s),t(r,o)}return{start:function(){e!==!0&&t!==null&&i!==null&&(n=i.requestAnimationFrame(s),e=!0)},stop:function(){i!==null&&i.cancelAnimationFrame(n),e=!1},setAnimationLoop:function(r){t=r},setContext:function(r){i=r}}}function gb(i){let e=new WeakMap;function t(l,c){let h=l.array,d=l.usage,u=h.byteLength,f=i.createBuffer();i.bindBuffer(c,f),i.bufferData(c,h,d),l.onUploadCallback();let m;if(h instanceof Float32Array)m=i.FLOAT;else if(typeof Float16Array<"u"&&h instanceof Float16Array)m=i.HALF_FLOAT;else if(h instanceof Uint16Array)m=i.UNSIGNED_SHORT;else if(h instanceof Int16Array)m=i.SHORT;else if(h instanceof Uint32Array)m=i.UNSIGNED_INT;else if(h instanceof Int32Array)m=i.INT;else if(h instanceof Int8Array)m=i.BYTE;else if(h instanceof Uint8Array)m=i.UNSIGNED_BYTE;else if(h instanceof Uint8ClampedArray)m=i.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+h);return{buffer:f,type:m,bytesPerElement:h.BYTES_PER_ELEMENT,version:l.version,size:u}}function n(l,c,h){let d=c.array,u=c.updateRanges;if(i.bindBuffer(h,l),u.length===0)i.bufferSubData(h,0,d);else{u.sort(s);let f=0;for(let m=1;m<u.length;m++){let y=u[f],p=u[m];p.start<=y.start+y.count+1?y.count=Math.max(y.count,p.start+p.count-y.start):(++f,u[f]=p)}u.length=f+1;for(let m=0,y=u.length;m<y;m++){let p=u[m];i.bufferSubData(h,p.start*d.BYTES_PER_ELEMENT,d,p.start,p.count)}c.clearUpdateRanges()}c.onUploadCallback()}function s(l,c){return l.start-c.start}function r(l){return l.isInterleavedBufferAttribute&&(l=l.data),e.get(l)}function o(l){l.isInterleavedBufferAttribute&&(l=l.data);let c=e.get(l);c&&(i.deleteBuffer(c.buffer),e.delete(l))}function a(l,c){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let d=e.get(l);(!d||d.version<l.version)&&e.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let h=e.get(l);if(h===void 0)e.set(l,t(l,c));else if(h.version<l.version){if(h.size!==l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");n(h.buffer,l,c),h.version=l.version}}return{get:r,remove:o,update:a}}var xb=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,_b=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,yb=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,vb=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,bb=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,Sb=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,Mb=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,wb=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,Tb=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,Ab=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,Eb=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,Rb=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,Cb=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,Pb=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,Ib=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,Lb=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,Nb=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,Db=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,Fb=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,Ub=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,Ob=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,Bb=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,kb=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,zb=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,Vb=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,Gb=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,Hb=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,Wb=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,Xb=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,qb="gl_FragColor = linearToOutputTexel( gl_FragColor );",Yb=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,$b=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,Zb=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,Jb=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,Kb=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,jb=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,Qb=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,eS=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,tS=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,nS=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,iS=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,sS=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,rS=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,oS=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,aS=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,lS=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,cS=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,hS=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,uS=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,dS=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,fS=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,pS=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,mS=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,gS=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,xS=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,_S=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,yS=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,vS=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,bS=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,SS=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,MS=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,wS=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,TS=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,AS=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,ES=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,RS=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,CS=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,PS=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,IS=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,LS=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,NS=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,DS=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,FS=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,US=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,OS=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,BS=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,kS=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,zS=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,VS=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,GS=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,HS=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,WS=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,XS=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,qS=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,YS=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,$S=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,ZS=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,JS=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,KS=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,jS=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,QS=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,eM=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,tM=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,nM=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,iM=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,sM=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,rM=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,oM=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,aM=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,lM=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,cM=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,hM=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,uM=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,dM=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,fM=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,pM=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,mM=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,gM=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,xM=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,_M=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,yM=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,vM=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,bM=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,SM=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,MM=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,wM=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,TM=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,AM=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,EM=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,RM=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,CM=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,PM=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,IM=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,LM=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,NM=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,DM=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,FM=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,UM=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,OM=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,BM=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,kM=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,zM=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,VM=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,GM=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,HM=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,WM=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,XM=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,qM=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,YM=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,$M=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,ZM=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,at={alphahash_fragment:xb,alphahash_pars_fragment:_b,alphamap_fragment:yb,alphamap_pars_fragment:vb,alphatest_fragment:bb,alphatest_pars_fragment:Sb,aomap_fragment:Mb,aomap_pars_fragment:wb,batching_pars_vertex:Tb,batching_vertex:Ab,begin_vertex:Eb,beginnormal_vertex:Rb,bsdfs:Cb,iridescence_fragment:Pb,bumpmap_pars_fragment:Ib,clipping_planes_fragment:Lb,clipping_planes_pars_fragment:Nb,clipping_planes_pars_vertex:Db,clipping_planes_vertex:Fb,color_fragment:Ub,color_pars_fragment:Ob,color_pars_vertex:Bb,color_vertex:kb,common:zb,defaultnormal_vertex:Vb,displacementmap_pars_vertex:Gb,displacementmap_vertex:Hb,emissivemap_fragment:Wb,emissivemap_pars_fragment:Xb,colorspace_fragment:qb,colorspace_pars_fragment:Yb,envmap_fragment:$b,envmap_common_pars_fragment:Zb,envmap_pars_fragment:Jb,envmap_pars_vertex:Kb,envmap_physical_pars_fragment:lS,envmap_vertex:jb,fog_vertex:Qb,fog_pars_vertex:eS,fog_fragment:tS,fog_pars_fragment:nS,gradientmap_pars_fragment:iS,lightmap_pars_fragment:sS,lights_lambert_fragment:rS,lights_lambert_pars_fragment:oS,lights_pars_begin:aS,lights_toon_fragment:cS,lights_toon_pars_fragment:hS,lights_phong_fragment:uS,lights_phong_pars_fragment:dS,lights_physical_fragment:fS,lights_physical_pars_fragment:pS,lights_fragment_begin:mS,lights_fragment_maps:gS,lights_fragment_end:xS,lightprobes_pars_fragment:_S,logdepthbuf_fragment:yS,logdepthbuf_pars_fragment:vS,logdepthbuf_pars_vertex:bS,logdepthbuf_vertex:SS,map_fragment:MS,map_pars_fragment:wS,map_particle_fragment:TS,map_particle_pars_fragment:AS,metalnessmap_fragment:ES,metalnessmap_pars_fragment:RS,morphinstance_vertex:CS,morphcolor_vertex:PS,morphnormal_vertex:IS,morphtarget_pars_vertex:LS,morphtarget_vertex:NS,normal_fragment_begin:DS,normal_fragment_maps:FS,normal_pars_fragment:US,normal_pars_vertex:OS,normal_vertex:BS,normalmap_pars_fragment:kS,clearcoat_normal_fragment_begin:zS,clearcoat_normal_fragment_maps:VS,clearcoat_pars_fragment:GS,iridescence_pars_fragment:HS,opaque_fragment:WS,packing:XS,premultiplied_alpha_fragment:qS,project_vertex:YS,dithering_fragment:$S,dithering_pars_fragment:ZS,roughnessmap_fragment:JS,roughnessmap_pars_fragment:KS,shadowmap_pars_fragment:jS,shadowmap_pars_vertex:QS,shadowmap_vertex:eM,shadowmask_pars_fragment:tM,skinbase_vertex:nM,skinning_pars_vertex:iM,skinning_vertex:sM,skinnormal_vertex:rM,specularmap_fragment:oM,specularmap_pars_fragment:aM,tonemapping_fragment:lM,tonemapping_pars_fragment:cM,transmission_fragment:hM,transmission_pars_fragment:uM,uv_pars_fragment:dM,uv_pars_vertex:fM,uv_vertex:pM,worldpos_vertex:mM,background_vert:gM,background_frag:xM,backgroundCube_vert:_M,backgroundCube_frag:yM,cube_vert:vM,cube_frag:bM,depth_vert:SM,depth_frag:MM,distance_vert:wM,distance_frag:TM,equirect_vert:AM,equirect_frag:EM,linedashed_vert:RM,linedashed_frag:CM,meshbasic_vert:PM,meshbasic_frag:IM,meshlambert_vert:LM,meshlambert_frag:NM,meshmatcap_vert:DM,meshmatcap_frag:FM,meshnormal_vert:UM,meshnormal_frag:OM,meshphong_vert:BM,meshphong_frag:kM,meshphysical_vert:zM,meshphysical_frag:VM,meshtoon_vert:GM,meshtoon_frag:HM,points_vert:WM,points_frag:XM,shadow_vert:qM,shadow_frag:YM,sprite_vert:$M,sprite_frag:ZM},za=class extends En{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let n={width:e,height:e,depth:1},s=[n,n,n,n,n,n];this.texture=new ba(s),this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let n={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},s=new _o(5,5,5),r=new Ki({name:"CubemapFromEquirect",uniforms:yr(n.uniforms),vertexShader:n.vertexShader,fragmentShader:n.fragmentShader,side:kn,blending:_s});r.uniforms.tEquirect.value=t;let o=new mi(s,r),a=t.minFilter;return t.minFilter===vs&&(t.minFilter=wn),new bo(1,10,this).update(e,o),t.minFilter=a,o.geometry.dispose(),o.material.dispose(),this}clear(e,t=!0,n=!0,s=!0){let r=e.getRenderTarget();for(let o=0;o<6;o++)e.setRenderTarget(this,o),e.clear(t,n,s);e.setRenderTarget(r)}},wh=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new bo(1,10,null),this._boxMesh=new mi(new _o(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let n;return e.mapping===ys||e.mapping===Hs?(this._cubemapMaterial===null&&(this._cubemapMaterial=f0(this._name)),n=this._cubemapMaterial,n.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=d0(this._name)),n=this._equirectMaterial),n.uniforms.envMap.value=e,this.render(t,0,n),t}render(e,t,n){let s=this._boxMesh,r=this._cubeCamera;s.material=n,r.renderTarget=e,r.activeMipmapLevel=t;let o=e.width>>t;e.viewport.set(0,0,o,o),r.update(this._renderer,s),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=f0(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=d0(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function Th(i,e,t){return new za(i,{minFilter:vs,generateMipmaps:e,type:Fi,colorSpace:ca,depthBuffer:t})}function Eo(i,e,t){return new Ki({name:i,uniforms:e,vertexShader:at.cube_vert,fragmentShader:t,side:kn,blending:_s,depthTest:!1,depthWrite:!1})}function d0(i){return Eo(i+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function f0(i){return Eo(i+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var JM=256,p0=256,KM=512,mf=class{constructor(e){this._cubeMapGenerator=new wh(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,n=null){let s=t*9-1,r=(s<0?Math.max(s+1,0):Math.pow(2,s))/64,o=Math.min(Math.max(vh(6/r),16),JM),a=Math.min(2*o,p0),l=2/a,c=2/o,h=Math.max(Math.sqrt(Math.max(r*r-c*c/3-l*l/6,0)),.25*c);n!==null&&n.width!==o&&(n.dispose(),n=null),n===null&&(n=Th(o,!1,!1),n.texture.minFilter=wn);let d=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=jM());let u=this._blurMaterial.uniforms;return u.envMap.value=d.texture,u.falloff.value=-.5/(h*h),u.level.value=Math.log2(d.width/a),u.sourceSize.value=a,u.radius.value=o>16?Math.ceil(4*h/l):0,this._cubeMapGenerator.render(n,0,this._blurMaterial),n}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,s=e.mapping===ys||e.mapping===Hs?t[0].width||t[0].image.width:t.width/8,r=Math.min(Math.max(vh(s),p0),KM);return this._sourceTarget!==null&&this._sourceTarget.width!==r&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=Th(r,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function jM(){return Eo("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var Ie={common:{diffuse:{value:new yt(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new et},alphaMap:{value:null},alphaMapTransform:{value:new et},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new et}},envmap:{envMap:{value:null},envMapRotation:{value:new et},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new et}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new et}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new et},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new et},normalScale:{value:new xt(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new et},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new et}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new et}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new et}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new yt(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new yt(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new et},alphaTest:{value:0},uvTransform:{value:new et}},sprite:{diffuse:{value:new yt(16777215)},opacity:{value:1},center:{value:new xt(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new et},alphaMap:{value:null},alphaMapTransform:{value:new et},alphaTest:{value:0}}},ns={basic:{uniforms:Ln([Ie.common,Ie.specularmap,Ie.envmap,Ie.aomap,Ie.lightmap,Ie.fog]),vertexShader:at.meshbasic_vert,fragmentShader:at.meshbasic_frag},lambert:{uniforms:Ln([Ie.common,Ie.specularmap,Ie.envmap,Ie.aomap,Ie.lightmap,Ie.emissivemap,Ie.bumpmap,Ie.normalmap,Ie.displacementmap,Ie.fog,Ie.lights,{emissive:{value:new yt(0)},envMapIntensity:{value:1}}]),vertexShader:at.meshlambert_vert,fragmentShader:at.meshlambert_frag},phong:{uniforms:Ln([Ie.common,Ie.specularmap,Ie.envmap,Ie.aomap,Ie.lightmap,Ie.emissivemap,Ie.bumpmap,Ie.normalmap,Ie.displacementmap,Ie.fog,Ie.lights,{emissive:{value:new yt(0)},specular:{value:new yt(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:at.meshphong_vert,fragmentShader:at.meshphong_frag},standard:{uniforms:Ln([Ie.common,Ie.envmap,Ie.aomap,Ie.lightmap,Ie.emissivemap,Ie.bumpmap,Ie.normalmap,Ie.displacementmap,Ie.roughnessmap,Ie.metalnessmap,Ie.fog,Ie.lights,{emissive:{value:new yt(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:at.meshphysical_vert,fragmentShader:at.meshphysical_frag},toon:{uniforms:Ln([Ie.common,Ie.aomap,Ie.lightmap,Ie.emissivemap,Ie.bumpmap,Ie.normalmap,Ie.displacementmap,Ie.gradientmap,Ie.fog,Ie.lights,{emissive:{value:new yt(0)}}]),vertexShader:at.meshtoon_vert,fragmentShader:at.meshtoon_frag},matcap:{uniforms:Ln([Ie.common,Ie.bumpmap,Ie.normalmap,Ie.displacementmap,Ie.fog,{matcap:{value:null}}]),vertexShader:at.meshmatcap_vert,fragmentShader:at.meshmatcap_frag},points:{uniforms:Ln([Ie.points,Ie.fog]),vertexShader:at.points_vert,fragmentShader:at.points_frag},dashed:{uniforms:Ln([Ie.common,Ie.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:at.linedashed_vert,fragmentShader:at.linedashed_frag},depth:{uniforms:Ln([Ie.common,Ie.displacementmap]),vertexShader:at.depth_vert,fragmentShader:at.depth_frag},normal:{uniforms:Ln([Ie.common,Ie.bumpmap,Ie.normalmap,Ie.displacementmap,{opacity:{value:1}}]),vertexShader:at.meshnormal_vert,fragmentShader:at.meshnormal_frag},sprite:{uniforms:Ln([Ie.sprite,Ie.fog]),vertexShader:at.sprite_vert,fragmentShader:at.sprite_frag},background:{uniforms:{uvTransform:{value:new et},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:at.background_vert,fragmentShader:at.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new et}},vertexShader:at.backgroundCube_vert,fragmentShader:at.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:at.cube_vert,fragmentShader:at.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:at.equirect_vert,fragmentShader:at.equirect_frag},distance:{uniforms:Ln([Ie.common,Ie.displacementmap,{referencePosition:{value:new G},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:at.distance_vert,fragmentShader:at.distance_frag},shadow:{uniforms:Ln([Ie.lights,Ie.fog,{color:{value:new yt(0)},opacity:{value:1}}]),vertexShader:at.shadow_vert,fragmentShader:at.shadow_frag}};ns.physical={uniforms:Ln([ns.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new et},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new et},clearcoatNormalScale:{value:new xt(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new et},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new et},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new et},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new et},sheen:{value:0},sheenColor:{value:new yt(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new et},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new et},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new et},transmissionSamplerSize:{value:new xt},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new et},attenuationDistance:{value:0},attenuationColor:{value:new yt(0)},specularColor:{value:new yt(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new et},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new et},anisotropyVector:{value:new xt},anisotropyMap:{value:null},anisotropyMapTransform:{value:new et}}]),vertexShader:at.meshphysical_vert,fragmentShader:at.meshphysical_frag};var Sh={r:0,b:0,g:0},QM=new Lt,D0=new et;D0.set(-1,0,0,0,1,0,0,0,1);function ew(i,e,t,n,s,r){let o=new yt(0),a=s===!0?0:1,l,c,h=null,d=0,u=null,f=new WeakMap,m=null;function y(P){let v=P.isScene===!0?P.background:null;if(v&&v.isTexture){let x=v.mapping;(x===ys||x===Hs||x===Ra||x===Ca)&&P.backgroundBlurriness>0&&v.isPMREMTexture===!1?v=p(P):v=e.get(v)}return v}function p(P){let v=P.background,x=f.get(P);x===void 0&&(x={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){x.texture.removeEventListener("dispose",x.onTextureDispose),x.texture=null,x.renderTarget.dispose(),x.renderTarget=null}},f.set(P,x));let A=P.backgroundBlurriness;if(x.texture!==v||x.version!==v.pmremVersion||x.blurriness!==A){let O=v.image;if(!(O&&(v.isCubeTexture===!0?O.length===6&&O.includes(void 0)===!1:O.height>0)))return null;m===null&&(m=new mf(i)),x.renderTarget=m.fromTexture(v,A,x.renderTarget),x.texture!==v&&(x.texture!==null&&x.texture.removeEventListener("dispose",x.onTextureDispose),v.addEventListener("dispose",x.onTextureDispose),x.texture=v),x.version=v.pmremVersion,x.blurriness=A}return x.renderTarget.texture}function g(P){let v=!1,x=y(P);x===null?E(o,a):x&&x.isColor&&(E(x,1),v=!0);let A=i.xr.getEnvironmentBlendMode();A==="additive"?t.buffers.color.setClear(0,0,0,1,r):A==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,r),(i.autoClear||v)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),i.clear(i.autoClearColor,i.autoClearDepth,i.autoClearStencil))}function b(P,v){let x=y(v);x&&x.isCubeTexture?(c===void 0&&(c=new mi(new _o(1,1,1),new Ki({name:"BackgroundCubeMaterial",uniforms:yr(ns.backgroundCube.uniforms),vertexShader:ns.backgroundCube.vertexShader,fragmentShader:ns.backgroundCube.fragmentShader,side:kn,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute("normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(A,O,I){this.matrixWorld.copyPosition(I.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),n.update(c)),c.material.uniforms.envMap.value=x,c.material.uniforms.backgroundBlurriness.value=v.backgroundBlurriness,c.material.uniforms.backgroundIntensity.value=v.backgroundIntensity,c.material.uniforms.backgroundRotation.value.setFromMatrix4(QM.makeRotationFromEuler(v.backgroundRotation)).transpose(),x.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply(D0),c.material.toneMapped=mt.getTransfer(x.colorSpace)!==At,(h!==x||d!==x.version||u!==i.toneMapping)&&(c.material.needsUpdate=!0,h=x,d=x.version,u=i.toneMapping),c.layers.enableAll(),P.unshift(c,c.geometry,c.material,0,0,null)):x&&x.isTexture&&(l===void 0&&(l=new mi(new wa(2,2),new Ki({name:"BackgroundMaterial",uniforms:yr(ns.background.uniforms),vertexShader:ns.background.vertexShader,fragmentShader:ns.background.fragmentShader,side:ji,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.uniforms.t2D.value}}),n.update(l)),l.material.uniforms.t2D.value=x,l.material.uniforms.backgroundIntensity.value=v.backgroundIntensity,l.material.toneMapped=mt.getTransfer(x.colorSpace)!==At,x.matrixAutoUpdate===!0&&x.updateMatrix(),l.material.uniforms.uvTransform.value.copy(x.matrix),(h!==x||d!==x.version||u!==i.toneMapping)&&(l.material.needsUpdate=!0,h=x,d=x.version,u=i.toneMapping),l.layers.enableAll(),P.unshift(l,l.geometry,l.material,0,0,null))}function E(P,v){P.getRGB(Sh,cf(i)),t.buffers.color.setClear(Sh.r,Sh.g,Sh.b,v,r)}function T(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),f=new WeakMap,m!==null&&(m.dispose(),m=null)}return{getClearColor:function(){return o},setClearColor:function(P,v=1){o.set(P),a=v,E(o,a)},getClearAlpha:function(){return a},setClearAlpha:function(P){a=P,E(o,a)},render:g,addToRenderList:b,dispose:T}}function tw(i,e){let t=i.getParameter(i.MAX_VERTEX_ATTRIBS),n={},s=u(null),r=s,o=!1;function a(N,W,D,V,H){let J=!1,k=d(N,V,D,W);r!==k&&(r=k,c(r.object)),J=f(N,V,D,H),J&&m(N,V,D,H),H!==null&&e.update(H,i.ELEMENT_ARRAY_BUFFER),(J||o)&&(o=!1,T(N,W,D,V),H!==null&&i.bindBuffer(i.ELEMENT_ARRAY_BUFFER,e.get(H).buffer))}function l(){return i.createVertexArray()}function c(N){return i.bindVertexArray(N)}function h(N){return i.deleteVertexArray(N)}function d(N,W,D,V){let H=V.wireframe===!0,J=n[W.id];J===void 0&&(J={},n[W.id]=J);let k=N.isInstancedMesh===!0?N.id:0,ie=J[k];ie===void 0&&(ie={},J[k]=ie);let Z=ie[D.id];Z===void 0&&(Z={},ie[D.id]=Z);let Q=Z[H];return Q===void 0&&(Q=u(l()),Z[H]=Q),Q}function u(N){let W=[],D=[],V=[];for(let H=0;H<t;H++)W[H]=0,D[H]=0,V[H]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:W,enabledAttributes:D,attributeDivisors:V,object:N,attributes:{},index:null}}function f(N,W,D,V){let H=r.attributes,J=W.attributes,k=0,ie=D.getAttributes();for(let Z in ie)if(ie[Z].location>=0){let he=H[Z],ce=J[Z];if(ce===void 0&&(Z==="instanceMatrix"&&N.instanceMatrix&&(ce=N.instanceMatrix),Z==="instanceColor"&&N.instanceColor&&(ce=N.instanceColor)),he===void 0||he.attribute!==ce||ce&&he.data!==ce.data)return!0;k++}return r.attributesNum!==k||r.index!==V}function m(N,W,D,V){let H={},J=W.attributes,k=0,ie=D.getAttributes();for(let Z in ie)if(ie[Z].location>=0){let he=J[Z];he===void 0&&(Z==="instanceMatrix"&&N.instanceMatrix&&(he=N.instanceMatrix),Z==="instanceColor"&&N.instanceColor&&(he=N.instanceColor));let ce={};ce.attribute=he,he&&he.data&&(ce.data=he.data),H[Z]=ce,k++}r.attributes=H,r.attributesNum=k,r.index=V}function y(){let N=r.newAttributes;for(let W=0,D=N.length;W<D;W++)N[W]=0}function p(N){g(N,0)}function g(N,W){let D=r.newAttributes,V=r.enabledAttributes,H=r.attributeDivisors;D[N]=1,V[N]===0&&(i.enableVertexAttribArray(N),V[N]=1),H[N]!==W&&(i.vertexAttribDivisor(N,W),H[N]=W)}function b(){let N=r.newAttributes,W=r.enabledAttributes;for(let D=0,V=W.length;D<V;D++)W[D]!==N[D]&&(i.disableVertexAttribArray(D),W[D]=0)}function E(N,W,D,V,H,J,k){k===!0?i.vertexAttribIPointer(N,W,D,H,J):i.vertexAttribPointer(N,W,D,V,H,J)}function T(N,W,D,V){y();let H=V.attributes,J=D.getAttributes(),k=W.defaultAttributeValues;for(let ie in J){let Z=J[ie];if(Z.location>=0){let Q=H[ie];if(Q===void 0&&(ie==="instanceMatrix"&&N.instanceMatrix&&(Q=N.instanceMatrix),ie==="instanceColor"&&N.instanceColor&&(Q=N.instanceColor)),Q!==void 0){let he=Q.normalized,ce=Q.itemSize,fe=e.get(Q);if(fe===void 0)continue;let j=fe.buffer,me=fe.type,xe=fe.bytesPerElement,Te=me===i.INT||me===i.UNSIGNED_INT||Q.gpuType===Bc;if(Q.isInterleavedBufferAttribute){let be=Q.data,Ge=be.isInterleavedBuffer===!0?be.stride:be.itemSize,it=Q.offset;if(be.isInstancedInterleavedBuffer||be.isInstancedBufferAttribute){for(let ke=0;ke<Z.locationSize;ke++)g(Z.location+ke,be.meshPerAttribute);N.isInstancedMesh!==!0&&V._maxInstanceCount===void 0&&(V._maxInstanceCount=be.meshPerAttribute*be.count)}else for(let ke=0;ke<Z.locationSize;ke++)p(Z.location+ke);i.bindBuffer(i.ARRAY_BUFFER,j);for(let ke=0;ke<Z.locationSize;ke++)E(Z.location+ke,ce/Z.locationSize,me,he,Ge*xe,(it+ce/Z.locationSize*ke)*xe,Te)}else{if(Q.isInstancedBufferAttribute){for(let be=0;be<Z.locationSize;be++)g(Z.location+be,Q.meshPerAttribute);N.isInstancedMesh!==!0&&V._maxInstanceCount===void 0&&(V._maxInstanceCount=Q.meshPerAttribute*Q.count)}else for(let be=0;be<Z.locationSize;be++)p(Z.location+be);i.bindBuffer(i.ARRAY_BUFFER,j);for(let be=0;be<Z.locationSize;be++)E(Z.location+be,ce/Z.locationSize,me,he,ce*xe,ce/Z.locationSize*be*xe,Te)}}else if(k!==void 0){let he=k[ie];if(he!==void 0)switch(he.length){case 2:i.vertexAttrib2fv(Z.location,he);break;case 3:i.vertexAttrib3fv(Z.location,he);break;case 4:i.vertexAttrib4fv(Z.location,he);break;default:i.vertexAttrib1fv(Z.location,he)}}}}b()}function P(){O();for(let N in n){let W=n[N];for(let D in W){let V=W[D];for(let H in V){let J=V[H];for(let k in J)h(J[k].object),delete J[k];delete V[H]}}delete n[N]}}function v(N){if(n[N.id]===void 0)return;let W=n[N.id];for(let D in W){let V=W[D];for(let H in V){let J=V[H];for(let k in J)h(J[k].object),delete J[k];delete V[H]}}delete n[N.id]}function x(N){for(let W in n){let D=n[W];for(let V in D){let H=D[V];if(H[N.id]===void 0)continue;let J=H[N.id];for(let k in J)h(J[k].object),delete J[k];delete H[N.id]}}}function A(N){for(let W in n){let D=n[W],V=N.isInstancedMesh===!0?N.id:0,H=D[V];if(H!==void 0){for(let J in H){let k=H[J];for(let ie in k)h(k[ie].object),delete k[ie];delete H[J]}delete D[V],Object.keys(D).length===0&&delete n[W]}}}function O(){I(),o=!0,r!==s&&(r=s,c(r.object))}function I(){s.geometry=null,s.program=null,s.wireframe=!1}return{setup:a,reset:O,resetDefaultState:I,dispose:P,releaseStatesOfGeometry:v,releaseStatesOfObject:A,releaseStatesOfProgram:x,initAttributes:y,enableAttribute:p,disableUnusedAttributes:b}}function nw(i,e,t){let n;function s(l){n=l}function r(l,c){i.drawArrays(n,l,c),t.update(c,n,1)}function o(l,c,h){h!==0&&(i.drawArraysInstanced(n,l,c,h),t.update(c,n,h))}function a(l,c,h){if(h===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(n,l,0,c,0,h);let u=0;for(let f=0;f<h;f++)u+=c[f];t.update(u,n,1)}this.setMode=s,this.render=r,this.renderInstances=o,this.renderMultiDraw=a}function iw(i,e,t,n){let s;function r(){if(s!==void 0)return s;if(e.has("EXT_texture_filter_anisotropic")===!0){let x=e.get("EXT_texture_filter_anisotropic");s=i.getParameter(x.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else s=0;return s}function o(x){return!(x!==ni&&n.convert(x)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_FORMAT))}function a(x){let A=x===Fi&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(x!==ti&&x!==zn&&!A&&n.convert(x)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_TYPE))}function l(x){if(x==="highp"){if(i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.HIGH_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.HIGH_FLOAT).precision>0)return"highp";x="mediump"}return x==="mediump"&&i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.MEDIUM_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=t.precision!==void 0?t.precision:"highp",h=l(c);h!==c&&(Qe("WebGLRenderer:",c,"not supported, using",h,"instead."),c=h);let d=t.reversedDepthBuffer===!0&&e.has("EXT_clip_control"),u=t.logarithmicDepthBuffer===!0&&d===!1;t.reversedDepthBuffer===!0&&d===!1&&Qe("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&d===!0&&Qe("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=i.getParameter(i.MAX_TEXTURE_IMAGE_UNITS),m=i.getParameter(i.MAX_VERTEX_TEXTURE_IMAGE_UNITS),y=i.getParameter(i.MAX_TEXTURE_SIZE),p=i.getParameter(i.MAX_CUBE_MAP_TEXTURE_SIZE),g=i.getParameter(i.MAX_VERTEX_ATTRIBS),b=i.getParameter(i.MAX_VERTEX_UNIFORM_VECTORS),E=i.getParameter(i.MAX_VARYING_VECTORS),T=i.getParameter(i.MAX_FRAGMENT_UNIFORM_VECTORS),P=i.getParameter(i.MAX_SAMPLES),v=i.getParameter(i.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:r,getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:a,precision:c,logarithmicDepthBuffer:u,reversedDepthBuffer:d,maxTextures:f,maxVertexTextures:m,maxTextureSize:y,maxCubemapSize:p,maxAttributes:g,maxVertexUniforms:b,maxVaryings:E,maxFragmentUniforms:T,maxSamples:P,samples:v}}function sw(i){let e=this,t=null,n=0,s=!1,r=!1,o=new Li,a=new et,l={value:null,needsUpdate:!1};this.uniform=l,this.numPlanes=0,this.numIntersection=0,this.init=function(d,u){let f=d.length!==0||u||n!==0||s;return s=u,n=d.length,f},this.beginShadows=function(){r=!0,h(null)},this.endShadows=function(){r=!1},this.setGlobalState=function(d,u){t=h(d,u,0)},this.setState=function(d,u,f){let m=d.clippingPlanes,y=d.clipIntersection,p=d.clipShadows,g=i.get(d);if(!s||m===null||m.length===0||r&&!p)r?h(null):c();else{let b=r?0:n,E=b*4,T=g.clippingState||null;l.value=T,T=h(m,u,E,f);for(let P=0;P!==E;++P)T[P]=t[P];g.clippingState=T,this.numIntersection=y?this.numPlanes:0,this.numPlanes+=b}};function c(){l.value!==t&&(l.value=t,l.needsUpdate=n>0),e.numPlanes=n,e.numIntersection=0}function h(d,u,f,m){let y=d!==null?d.length:0,p=null;if(y!==0){if(p=l.value,m!==!0||p===null){let g=f+y*4,b=u.matrixWorldInverse;a.getNormalMatrix(b),(p===null||p.length<g)&&(p=new Float32Array(g));for(let E=0,T=f;E!==y;++E,T+=4)o.copy(d[E]).applyMatrix4(b,a),o.normal.toArray(p,T),p[T+3]=o.constant}l.value=p,l.needsUpdate=!0}return e.numPlanes=y,e.numIntersection=0,p}}var m0=256,rw=3,ow=20,F0=256,U0=16,aw=3,lw=new G,cw=new yt,Ah=class i{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new wh(e,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,n=.1,s=100,r={}){let{size:o=256,position:a=lw}=r,l=this._renderer;this._setSize(o);let c=this._allocateTarget(),h=this._getSourceTarget(!0);t>0&&(h.texture.mipmapsAutoUpdate=!1);let d=l.autoClear,u=l.autoClearColor,f=l.autoClearDepth,m=l.autoClearStencil,y=e.background;l.autoClear=!0,l.autoClearColor=!0,l.autoClearDepth=!0,l.autoClearStencil=!0,y===null&&(e.background=l.getClearColor(cw));let p=new bo(n,s,h);return p.position.copy(a),p.update(l,e),l.autoClear=d,l.autoClearColor=u,l.autoClearDepth=f,l.autoClearStencil=m,e.background=y,t>0&&(h.texture.mipmapsAutoUpdate=!0,this._blur(c,t)),this._applyPMREM(c),c}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this._fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(m0,vh(e))}_fromTexture(e,t){e.mapping===ys||e.mapping===Hs?this._setSize(e.image.length===0?m0:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let n=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),this._applyPMREM(n),n}_allocateTarget(){let e=this._cubeSize,t=Th(e,!1,!1),n=Math.log2(e)-rw;for(let s=0;s<=n;s++)t.texture.mipmaps.push({width:e>>s,height:e>>s});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,n=this._sourceTarget;return(n===null||n.width!==t||e&&n.depthBuffer===!1)&&(n!==null&&n.dispose(),this._sourceTarget=Th(t,!0,e)),this._sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=hw(),this._integrationMaterial=uw());let t=this._cubeSize,n=e.texture.mipmaps.length-1,s=this._ggxMaterial.uniforms;s.envMap.value=this._sourceTarget.texture;let r=this._integrationMaterial.uniforms;r.envMap.value=this._sourceTarget.texture,r.sourceLod.value=Math.log2(t/U0);for(let o=0;o<=n;o++){let a=i.lodToRoughness(o,n);if(o>n-aw)r.roughness.value=a,this._cubeMapGenerator.render(e,o,this._integrationMaterial);else{let l=a>0?Math.log2(t)+.5*Math.log2(6/(F0*Math.pow(a,4)))+.5:0;s.roughness.value=a,s.lodBias.value=l,this._cubeMapGenerator.render(e,o,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=dw());let n=this._blurMaterial,s=n.uniforms,r=this._sourceTarget;s.sigma.value=Math.min(t,Math.PI)/Math.SQRT2,s.envMap.value=r.texture,this._cubeMapGenerator.render(e,0,n),s.envMap.value=e.texture,this._cubeMapGenerator.render(r,0,n)}};function hw(){return Eo("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${F0}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function uw(){return Eo("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:U0}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function dw(){return Eo("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${ow}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function fw(i){let e=new WeakMap,t=new WeakMap,n=null;function s(u,f=!1){return u==null?null:f?o(u):r(u)}function r(u){if(u&&u.isTexture){let f=u.mapping;if(f===Ra||f===Ca)if(e.has(u)){let m=e.get(u).texture;return a(m,u.mapping)}else{let m=u.image;if(m&&m.height>0){let y=new za(m.height);return y.fromEquirectangularTexture(i,u),e.set(u,y),u.addEventListener("dispose",c),a(y.texture,u.mapping)}else return null}}return u}function o(u){if(u&&u.isTexture&&u.isPMREMTexture!==!0){let f=u.mapping,m=f===Ra||f===Ca,y=f===ys||f===Hs;if(m||y){let p=t.get(u),g=p!==void 0?p.texture.pmremVersion:0;if(u.isRenderTargetTexture&&u.pmremVersion!==g)return n===null&&(n=new Ah(i)),p=m?n.fromEquirectangular(u,p):n.fromCubemap(u,p),p.texture.pmremVersion=u.pmremVersion,t.set(u,p),p.texture;if(p!==void 0)return p.texture;{let b=u.image;return m&&b&&b.height>0||y&&b&&l(b)?(n===null&&(n=new Ah(i)),p=m?n.fromEquirectangular(u):n.fromCubemap(u),p.texture.pmremVersion=u.pmremVersion,t.set(u,p),u.addEventListener("dispose",h),p.texture):null}}}return u}function a(u,f){return f===Ra?u.mapping=ys:f===Ca&&(u.mapping=Hs),u}function l(u){let f=0,m=6;for(let y=0;y<m;y++)u[y]!==void 0&&f++;return f===m}function c(u){let f=u.target;f.removeEventListener("dispose",c);let m=e.get(f);m!==void 0&&(e.delete(f),m.dispose())}function h(u){let f=u.target;f.removeEventListener("dispose",h);let m=t.get(f);m!==void 0&&(t.delete(f),m.dispose())}function d(){e=new WeakMap,t=new WeakMap,n!==null&&(n.dispose(),n=null)}return{get:s,dispose:d}}function pw(i){let e={};function t(n){if(e[n]!==void 0)return e[n];let s=i.getExtension(n);return e[n]=s,s}return{has:function(n){return t(n)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(n){let s=t(n);return s===null&&Yi("WebGLRenderer: "+n+" extension not supported."),s}}}function mw(i,e,t,n){let s={},r=new WeakMap,o=new FinalizationRegistry(m=>delete s[m]);function a(m){l(m.target)}function l(m){m.index!==null&&e.remove(m.index);for(let p in m.attributes)e.remove(m.attributes[p]);m.removeEventListener("dispose",a),delete s[m.id],o.unregister(m);let y=r.get(m);y&&(e.remove(y),r.delete(m)),n.releaseStatesOfGeometry(m),m.isInstancedBufferGeometry===!0&&delete m._maxInstanceCount,t.memory.geometries--}function c(m,y){return s[y.id]!==void 0||(y.addEventListener("dispose",a),s[y.id]=new WeakRef(y),o.register(y,y.id,y),t.memory.geometries++),y}function h(m){let y=m.attributes;for(let p in y)e.update(y[p],i.ARRAY_BUFFER)}function d(m){let y=m.index,p=m.attributes.position,g=0;if(p===void 0)return;let b=y!==null?y.count:p.count-1,E=p.count>=65535?ya:_a,T=new E(Math.ceil(b/3)*6,1),P=T.array;if(y!==null){let x=y.array;g=y.version;for(let A=0,O=0;A<b;A+=3){let I=x[A+0],N=x[A+1],W=x[A+2];P[O++]=I,P[O++]=N,P[O++]=N,P[O++]=W,P[O++]=W,P[O++]=I}}else{g=p.version;for(let x=0,A=0;x<b;x+=3){let O=x+0,I=x+1,N=x+2;P[A++]=O,P[A++]=I,P[A++]=I,P[A++]=N,P[A++]=N,P[A++]=O}}T.version=g;let v=r.get(m);v&&e.remove(v),r.set(m,T)}function u(m){let y=r.get(m);if(y){let p=m.index;p!==null&&y.version<p.version&&d(m)}else d(m);return r.get(m)}function f(){for(let m in s){let y=s[m].deref();y!==void 0&&l(y)}}return{get:c,update:h,getWireframeAttribute:u,dispose:f}}function gw(i,e,t){let n;function s(d){n=d}let r,o;function a(d){r=d.type,o=d.bytesPerElement}function l(d,u){i.drawElements(n,u,r,d*o),t.update(u,n,1)}function c(d,u,f){f!==0&&(i.drawElementsInstanced(n,u,r,d*o,f),t.update(u,n,f))}function h(d,u,f){if(f===0)return;e.get("WEBGL_multi_draw").multiDrawElementsWEBGL(n,u,0,r,d,0,f);let y=0;for(let p=0;p<f;p++)y+=u[p];t.update(y,n,1)}this.setMode=s,this.setIndex=a,this.render=l,this.renderInstances=c,this.renderMultiDraw=h}function xw(i){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function n(r,o,a){switch(t.calls++,o){case i.TRIANGLES:t.triangles+=a*(r/3);break;case i.LINES:t.lines+=a*(r/2);break;case i.LINE_STRIP:t.lines+=a*(r-1);break;case i.LINE_LOOP:t.lines+=a*r;break;case i.POINTS:t.points+=a*r;break;default:je("WebGLInfo: Unknown draw mode:",o);break}}function s(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:s,update:n}}function _w(i,e,t){let n=new WeakMap,s=new Wt;function r(o,a,l){let c=o.morphTargetInfluences,h=a.morphAttributes.position||a.morphAttributes.normal||a.morphAttributes.color,d=h!==void 0?h.length:0,u=n.get(a);if(u===void 0||u.count!==d){let O=function(){x.dispose(),n.delete(a),a.removeEventListener("dispose",O)};u!==void 0&&u.texture.dispose();let f=a.morphAttributes.position!==void 0,m=a.morphAttributes.normal!==void 0,y=a.morphAttributes.color!==void 0,p=a.morphAttributes.position||[],g=a.morphAttributes.normal||[],b=a.morphAttributes.color||[],E=0;f===!0&&(E=1),m===!0&&(E=2),y===!0&&(E=3);let T=a.attributes.position.count*E,P=1;T>e.maxTextureSize&&(P=Math.ceil(T/e.maxTextureSize),T=e.maxTextureSize);let v=new Float32Array(T*P*4*d),x=new pa(v,T,P,d);x.type=zn,x.needsUpdate=!0;let A=E*4;for(let I=0;I<d;I++){let N=p[I],W=g[I],D=b[I],V=T*P*4*I;for(let H=0;H<N.count;H++){let J=H*A;f===!0&&(s.fromBufferAttribute(N,H),v[V+J+0]=s.x,v[V+J+1]=s.y,v[V+J+2]=s.z,v[V+J+3]=0),m===!0&&(s.fromBufferAttribute(W,H),v[V+J+4]=s.x,v[V+J+5]=s.y,v[V+J+6]=s.z,v[V+J+7]=0),y===!0&&(s.fromBufferAttribute(D,H),v[V+J+8]=s.x,v[V+J+9]=s.y,v[V+J+10]=s.z,v[V+J+11]=D.itemSize===4?s.w:1)}}u={count:d,texture:x,size:new xt(T,P)},n.set(a,u),a.addEventListener("dispose",O)}if(o.isInstancedMesh===!0&&o.morphTexture!==null)l.getUniforms().setValue(i,"morphTexture",o.morphTexture,t);else{let f=0;for(let y=0;y<c.length;y++)f+=c[y];let m=a.morphTargetsRelative?1:1-f;l.getUniforms().setValue(i,"morphTargetBaseInfluence",m),l.getUniforms().setValue(i,"morphTargetInfluences",c)}l.getUniforms().setValue(i,"morphTargetsTexture",u.texture,t),l.getUniforms().setValue(i,"morphTargetsTextureSize",u.size)}return{update:r}}function yw(i,e,t,n,s){let r=new WeakMap;function o(c){let h=s.render.frame,d=c.geometry,u=e.get(c,d);if(r.get(u)!==h&&(e.update(u),r.set(u,h)),c.isInstancedMesh&&(c.hasEventListener("dispose",l)===!1&&c.addEventListener("dispose",l),r.get(c)!==h&&(t.update(c.instanceMatrix,i.ARRAY_BUFFER),c.instanceColor!==null&&t.update(c.instanceColor,i.ARRAY_BUFFER),r.set(c,h))),c.isSkinnedMesh){let f=c.skeleton;r.get(f)!==h&&(f.update(),r.set(f,h))}return u}function a(){r=new WeakMap}function l(c){let h=c.target;h.removeEventListener("dispose",l),n.releaseStatesOfObject(h),t.remove(h.instanceMatrix),h.instanceColor!==null&&t.remove(h.instanceColor)}return{update:o,dispose:a}}var vw={[Hd]:"LINEAR_TONE_MAPPING",[Wd]:"REINHARD_TONE_MAPPING",[Xd]:"CINEON_TONE_MAPPING",[qd]:"ACES_FILMIC_TONE_MAPPING",[$d]:"AGX_TONE_MAPPING",[Zd]:"NEUTRAL_TONE_MAPPING",[Yd]:"CUSTOM_TONE_MAPPING"};function bw(i,e,t,n,s,r){let o=new En(e,t,{type:i,depthBuffer:s,stencilBuffer:r,samples:n?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),a=null,l=null,c=null,h=new xs;h.setAttribute("position",new fi([-1,3,0,-1,-1,0,3,-1,0],3)),h.setAttribute("uv",new fi([0,2,0,0,2,0],2));let d=new yo({uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),u=new mi(h,d),f=new Nc(-1,1,1,-1,0,1),m=null,y=null,p=!1,g,b=null,E=[],T=!1,P=performance.now();this.setSize=function(v,x){o.setSize(v,x),a!==null&&a.setSize(v,x),l!==null&&l.setSize(v,x);for(let A=0;A<E.length;A++){let O=E[A];O.setSize&&O.setSize(v,x)}},this.setEffects=function(v){E=v,T=E.length>0&&E[0].isRenderPass===!0;let x=o.width,A=o.height;E.length>0&&a===null&&(a=new En(x,A,{type:Fi,depthBuffer:!1,stencilBuffer:!1}),l=new En(x,A,{type:Fi,depthBuffer:!1,stencilBuffer:!1}));let O=s===!0&&E.some(I=>I.needsDepthTexture===!0);O!==(o.depthTexture!==null)&&(O===!0&&c===null&&(c=new Ni(x,A),r===!0&&(c.format=es,c.type=xr)),o.dispose(),o.depthTexture=O?c:null,o.resolveDepthBuffer=O,o.storeMultisampledDepthBuffer=O);for(let I=0;I<E.length;I++){let N=E[I];N.setSize&&N.setSize(x,A),O&&N.needsDepthTexture===!0&&N.setDepthTexture&&N.setDepthTexture(c)}},this.begin=function(v,x){if(p||v.toneMapping===Qi&&E.length===0)return!1;if(b=x,x!==null){let A=x.width,O=x.height;(o.width!==A||o.height!==O)&&this.setSize(A,O)}return T===!1&&v.setRenderTarget(o),g=v.toneMapping,v.toneMapping=Qi,!0},this.hasRenderPass=function(){return T},this.end=function(v){v.toneMapping=g,p=!0;let x=performance.now(),A=(x-P)/1e3;P=x;let O=o,I=a;for(let N=0;N<E.length;N++){let W=E[N];W.enabled!==!1&&(W.render(v,I,O,A),W.needsSwap!==!1&&(O=I,I=I===a?l:a))}if(m!==v.outputColorSpace||y!==v.toneMapping){m=v.outputColorSpace,y=v.toneMapping,d.defines={},mt.getTransfer(m)===At&&(d.defines.SRGB_TRANSFER="");let N=vw[y];N&&(d.defines[N]=""),d.needsUpdate=!0}d.uniforms.tDiffuse.value=O.texture,v.setRenderTarget(b),v.render(u,f),b=null,p=!1},this.isCompositing=function(){return p},this.dispose=function(){o.dispose(),a!==null&&a.dispose(),l!==null&&l.dispose(),c!==null&&c.dispose(),h.dispose(),d.dispose()}}var O0=new In,B0=new Ni(1,1),k0=new Sa(1),z0=new pa,V0=new gc,G0=new ba,g0=[],x0=[],_0=new Float32Array(16),y0=new Float32Array(9),v0=new Float32Array(4);function Ro(i,e,t){let n=i[0];if(n<=0||n>0)return i;let s=e*t,r=g0[s];if(r===void 0&&(r=new Float32Array(s),g0[s]=r),e!==0){n.toArray(r,0);for(let o=1,a=0;o!==e;++o)a+=t,i[o].toArray(r,a)}return r}function mn(i,e){if(i.length!==e.length)return!1;for(let t=0,n=i.length;t<n;t++)if(i[t]!==e[t])return!1;return!0}function gn(i,e){for(let t=0,n=e.length;t<n;t++)i[t]=e[t]}function Rh(i,e){let t=x0[e];t===void 0&&(t=new Int32Array(e),x0[e]=t);for(let n=0;n!==e;++n)t[n]=i.allocateTextureUnit();return t}function Sw(i,e){let t=this.cache;t[0]!==e&&(i.uniform1f(this.addr,e),t[0]=e)}function Mw(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(mn(t,e))return;i.uniform2fv(this.addr,e),gn(t,e)}}function ww(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(i.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(mn(t,e))return;i.uniform3fv(this.addr,e),gn(t,e)}}function Tw(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(mn(t,e))return;i.uniform4fv(this.addr,e),gn(t,e)}}function Aw(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(mn(t,e))return;i.uniformMatrix2fv(this.addr,!1,e),gn(t,e)}else{if(mn(t,n))return;v0.set(n),i.uniformMatrix2fv(this.addr,!1,v0),gn(t,n)}}function Ew(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(mn(t,e))return;i.uniformMatrix3fv(this.addr,!1,e),gn(t,e)}else{if(mn(t,n))return;y0.set(n),i.uniformMatrix3fv(this.addr,!1,y0),gn(t,n)}}function Rw(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(mn(t,e))return;i.uniformMatrix4fv(this.addr,!1,e),gn(t,e)}else{if(mn(t,n))return;_0.set(n),i.uniformMatrix4fv(this.addr,!1,_0),gn(t,n)}}function Cw(i,e){let t=this.cache;e=Number(e),t[0]!==e&&(i.uniform1i(this.addr,e),t[0]=e)}function Pw(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(mn(t,e))return;i.uniform2iv(this.addr,e),gn(t,e)}}function Iw(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(mn(t,e))return;i.uniform3iv(this.addr,e),gn(t,e)}}function Lw(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(mn(t,e))return;i.uniform4iv(this.addr,e),gn(t,e)}}function Nw(i,e){let t=this.cache;t[0]!==e&&(i.uniform1ui(this.addr,e),t[0]=e)}function Dw(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2ui(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(mn(t,e))return;i.uniform2uiv(this.addr,e),gn(t,e)}}function Fw(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(mn(t,e))return;i.uniform3uiv(this.addr,e),gn(t,e)}}function Uw(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4ui(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(mn(t,e))return;i.uniform4uiv(this.addr,e),gn(t,e)}}function Ch(i){return i.version===0&&(i.compareFunction=af,i.needsUpdate=!0),i}function Ow(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s);let r;this.type===i.SAMPLER_2D_SHADOW?r=Ch(B0):r=O0,t.setTexture2D(e||r,s)}function Bw(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s),t.setTexture3D(e||V0,s)}function kw(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s);let r;this.type===i.SAMPLER_CUBE_SHADOW?r=Ch(k0):r=G0,t.setTextureCube(e||r,s)}function zw(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s),t.setTexture2DArray(e||z0,s)}function Vw(i){switch(i){case 5126:return Sw;case 35664:return Mw;case 35665:return ww;case 35666:return Tw;case 35674:return Aw;case 35675:return Ew;case 35676:return Rw;case 5124:case 35670:return Cw;case 35667:case 35671:return Pw;case 35668:case 35672:return Iw;case 35669:case 35673:return Lw;case 5125:return Nw;case 36294:return Dw;case 36295:return Fw;case 36296:return Uw;case 35678:case 36198:case 36298:case 36306:case 35682:return Ow;case 35679:case 36299:case 36307:return Bw;case 35680:case 36300:case 36308:case 36293:return kw;case 36289:case 36303:case 36311:case 36292:return zw}}function Gw(i,e){i.uniform1fv(this.addr,e)}function Hw(i,e){let t=Ro(e,this.size,2);i.uniform2fv(this.addr,t)}function Ww(i,e){let t=Ro(e,this.size,3);i.uniform3fv(this.addr,t)}function Xw(i,e){let t=Ro(e,this.size,4);i.uniform4fv(this.addr,t)}function qw(i,e){let t=Ro(e,this.size,4);i.uniformMatrix2fv(this.addr,!1,t)}function Yw(i,e){let t=Ro(e,this.size,9);i.uniformMatrix3fv(this.addr,!1,t)}function $w(i,e){let t=Ro(e,this.size,16);i.uniformMatrix4fv(this.addr,!1,t)}function Zw(i,e){i.uniform1iv(this.addr,e)}function Jw(i,e){i.uniform2iv(this.addr,e)}function Kw(i,e){i.uniform3iv(this.addr,e)}function jw(i,e){i.uniform4iv(this.addr,e)}function Qw(i,e){i.uniform1uiv(this.addr,e)}function e1(i,e){i.uniform2uiv(this.addr,e)}function t1(i,e){i.uniform3uiv(this.addr,e)}function n1(i,e){i.uniform4uiv(this.addr,e)}function i1(i,e,t){let n=this.cache,s=e.length,r=Rh(t,s);mn(n,r)||(i.uniform1iv(this.addr,r),gn(n,r));let o;this.type===i.SAMPLER_2D_SHADOW?o=Ch(B0):o=O0;for(let a=0;a!==s;++a)t.setTexture2D(e[a]||o,r[a])}function s1(i,e,t){let n=this.cache,s=e.length,r=Rh(t,s);mn(n,r)||(i.uniform1iv(this.addr,r),gn(n,r));for(let o=0;o!==s;++o)t.setTexture3D(e[o]||V0,r[o])}function r1(i,e,t){let n=this.cache,s=e.length,r=Rh(t,s);mn(n,r)||(i.uniform1iv(this.addr,r),gn(n,r));let o;this.type===i.SAMPLER_CUBE_SHADOW?o=Ch(k0):o=G0;for(let a=0;a!==s;++a)t.setTextureCube(e[a]||o,r[a])}function o1(i,e,t){let n=this.cache,s=e.length,r=Rh(t,s);mn(n,r)||(i.uniform1iv(this.addr,r),gn(n,r));for(let o=0;o!==s;++o)t.setTexture2DArray(e[o]||z0,r[o])}function a1(i){switch(i){case 5126:return Gw;case 35664:return Hw;case 35665:return Ww;case 35666:return Xw;case 35674:return qw;case 35675:return Yw;case 35676:return $w;case 5124:case 35670:return Zw;case 35667:case 35671:return Jw;case 35668:case 35672:return Kw;case 35669:case 35673:return jw;case 5125:return Qw;case 36294:return e1;case 36295:return t1;case 36296:return n1;case 35678:case 36198:case 36298:case 36306:case 35682:return i1;case 35679:case 36299:case 36307:return s1;case 35680:case 36300:case 36308:case 36293:return r1;case 36289:case 36303:case 36311:case 36292:return o1}}var gf=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.setValue=Vw(t.type)}},xf=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=a1(t.type)}},_f=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,n){let s=this.seq;for(let r=0,o=s.length;r!==o;++r){let a=s[r];a.setValue(e,t[a.id],n)}}},ff=/(\w+)(\])?(\[|\.)?/g;function b0(i,e){i.seq.push(e),i.map[e.id]=e}function l1(i,e,t){let n=i.name,s=n.length;for(ff.lastIndex=0;;){let r=ff.exec(n),o=ff.lastIndex,a=r[1],l=r[2]==="]",c=r[3];if(l&&(a=a|0),c===void 0||c==="["&&o+2===s){b0(t,c===void 0?new gf(a,i,e):new xf(a,i,e));break}else{let d=t.map[a];d===void 0&&(d=new _f(a),b0(t,d)),t=d}}}var Ao=class{constructor(e,t){this.seq=[],this.map={};let n=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let o=0;o<n;++o){let a=e.getActiveUniform(t,o),l=e.getUniformLocation(t,a.name);l1(a,l,this)}let s=[],r=[];for(let o of this.seq)o.type===e.SAMPLER_2D_SHADOW||o.type===e.SAMPLER_CUBE_SHADOW||o.type===e.SAMPLER_2D_ARRAY_SHADOW?s.push(o):r.push(o);s.length>0&&(this.seq=s.concat(r))}setValue(e,t,n,s){let r=this.map[t];r!==void 0&&r.setValue(e,n,s)}setOptional(e,t,n){let s=t[n];s!==void 0&&this.setValue(e,n,s)}static upload(e,t,n,s){for(let r=0,o=t.length;r!==o;++r){let a=t[r],l=n[a.id];l.needsUpdate!==!1&&a.setValue(e,l.value,s)}}static seqWithValue(e,t){let n=[];for(let s=0,r=e.length;s!==r;++s){let o=e[s];o.id in t&&n.push(o)}return n}};function S0(i,e,t){let n=i.createShader(e);return i.shaderSource(n,t),i.compileShader(n),n}var c1=37297,h1=0;function u1(i,e){let t=i.split(`
`),n=[],s=Math.max(e-6,0),r=Math.min(e+6,t.length);for(let o=s;o<r;o++){let a=o+1;n.push(`${a===e?">":" "} ${a}: ${t[o]}`)}return n.join(`
`)}var M0=new et;function d1(i){mt._getMatrix(M0,mt.workingColorSpace,i);let e=`mat3( ${M0.elements.map(t=>t.toFixed(4))} )`;switch(mt.getTransfer(i)){case ha:return[e,"LinearTransferOETF"];case At:return[e,"sRGBTransferOETF"];default:return Qe("WebGLProgram: Unsupported color space: ",i),[e,"LinearTransferOETF"]}}function w0(i,e,t){let n=i.getShaderParameter(e,i.COMPILE_STATUS),r=(i.getShaderInfoLog(e)||"").trim();if(n&&r==="")return"";let o=/ERROR: 0:(\d+)/.exec(r);if(o){let a=parseInt(o[1]);return t.toUpperCase()+`

`+r+`

`+u1(i.getShaderSource(e),a)}else return r}function f1(i,e){let t=d1(e);return[`vec4 ${i}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var p1={[Hd]:"Linear",[Wd]:"Reinhard",[Xd]:"Cineon",[qd]:"ACESFilmic",[$d]:"AgX",[Zd]:"Neutral",[Yd]:"Custom"};function m1(i,e){let t=p1[e];return t===void 0?(Qe("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+i+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+i+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var Mh=new G;function g1(){mt.getLuminanceCoefficients(Mh);let i=Mh.x.toFixed(4),e=Mh.y.toFixed(4),t=Mh.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${i}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function x1(i){return[i.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",i.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(ka).join(`
`)}function _1(i){let e=[];for(let t in i){let n=i[t];n!==!1&&e.push("#define "+t+" "+n)}return e.join(`
`)}function y1(i,e){let t={},n=i.getProgramParameter(e,i.ACTIVE_ATTRIBUTES);for(let s=0;s<n;s++){let r=i.getActiveAttrib(e,s),o=r.name,a=1;r.type===i.FLOAT_MAT2&&(a=2),r.type===i.FLOAT_MAT3&&(a=3),r.type===i.FLOAT_MAT4&&(a=4),t[o]={type:r.type,location:i.getAttribLocation(e,o),locationSize:a}}return t}function ka(i){return i!==""}function T0(i,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;return i.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function A0(i,e){return i.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var v1=/^[ \t]*#include +<([\w\d./]+)>/gm;function yf(i){return i.replace(v1,b1)}function b1(i,e){let t=at[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return yf(t)}var S1=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function E0(i){return i.replace(S1,M1)}function M1(i,e,t,n){let s="";for(let r=parseInt(e);r<parseInt(t);r++)s+=n.replace(/\[\s*i\s*\]/g,"[ "+r+" ]").replace(/UNROLLED_LOOP_INDEX/g,r);return s}function R0(i){let e=`precision ${i.precision} float;
	precision ${i.precision} int;
	precision ${i.precision} sampler2D;
	precision ${i.precision} samplerCube;
	precision ${i.precision} sampler3D;
	precision ${i.precision} sampler2DArray;
	precision ${i.precision} sampler2DShadow;
	precision ${i.precision} samplerCubeShadow;
	precision ${i.precision} sampler2DArrayShadow;
	precision ${i.precision} isampler2D;
	precision ${i.precision} isampler3D;
	precision ${i.precision} isamplerCube;
	precision ${i.precision} isampler2DArray;
	precision ${i.precision} usampler2D;
	precision ${i.precision} usampler3D;
	precision ${i.precision} usamplerCube;
	precision ${i.precision} usampler2DArray;
	`;return i.precision==="highp"?e+=`
#define HIGH_PRECISION`:i.precision==="mediump"?e+=`
#define MEDIUM_PRECISION`:i.precision==="lowp"&&(e+=`
#define LOW_PRECISION`),e}var w1={[Ea]:"SHADOWMAP_TYPE_PCF",[So]:"SHADOWMAP_TYPE_VSM"};function T1(i){return w1[i.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var A1={[Hs]:"ENVMAP_MODE_REFRACTION"};function E1(i){return i.envMap===!1?"ENVMAP_MODE_REFLECTION":A1[i.envMapMode]||"ENVMAP_MODE_REFLECTION"}var R1={[Gd]:"ENVMAP_BLENDING_MULTIPLY",[Xg]:"ENVMAP_BLENDING_MIX",[qg]:"ENVMAP_BLENDING_ADD"};function C1(i){return i.envMap===!1?"ENVMAP_BLENDING_NONE":R1[i.combine]||"ENVMAP_BLENDING_NONE"}function P1(i,e,t,n){let s=i.getContext(),r=t.defines,o=t.vertexShader,a=t.fragmentShader,l=T1(t),c=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",h=E1(t),d=C1(t),u=x1(t),f=_1(r),m=s.createProgram(),y,p,g=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(y=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(ka).join(`
`),y.length>0&&(y+=`
`),p=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(ka).join(`
`),p.length>0&&(p+=`
`)):(y=[R0(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.map?"#define USE_MAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+h:"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.displacementMap?"#define USE_DISPLACEMENTMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.mapUv?"#define MAP_UV "+t.mapUv:"",t.alphaMapUv?"#define ALPHAMAP_UV "+t.alphaMapUv:"",t.lightMapUv?"#define LIGHTMAP_UV "+t.lightMapUv:"",t.aoMapUv?"#define AOMAP_UV "+t.aoMapUv:"",t.emissiveMapUv?"#define EMISSIVEMAP_UV "+t.emissiveMapUv:"",t.bumpMapUv?"#define BUMPMAP_UV "+t.bumpMapUv:"",t.normalMapUv?"#define NORMALMAP_UV "+t.normalMapUv:"",t.displacementMapUv?"#define DISPLACEMENTMAP_UV "+t.displacementMapUv:"",t.metalnessMapUv?"#define METALNESSMAP_UV "+t.metalnessMapUv:"",t.roughnessMapUv?"#define ROUGHNESSMAP_UV "+t.roughnessMapUv:"",t.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+t.anisotropyMapUv:"",t.clearcoatMapUv?"#define CLEARCOATMAP_UV "+t.clearcoatMapUv:"",t.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+t.clearcoatNormalMapUv:"",t.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+t.clearcoatRoughnessMapUv:"",t.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+t.diffuseRoughnessMapUv:"",t.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+t.iridescenceMapUv:"",t.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+t.iridescenceThicknessMapUv:"",t.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+t.sheenColorMapUv:"",t.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+t.sheenRoughnessMapUv:"",t.specularMapUv?"#define SPECULARMAP_UV "+t.specularMapUv:"",t.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+t.specularColorMapUv:"",t.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+t.specularIntensityMapUv:"",t.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+t.transmissionMapUv:"",t.thicknessMapUv?"#define THICKNESSMAP_UV "+t.thicknessMapUv:"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexNormals?"#define HAS_NORMAL":"",t.vertexColors?"#define USE_COLOR":"",t.vertexAlphas?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.flatShading?"#define FLAT_SHADED":"",t.skinning?"#define USE_SKINNING":"",t.morphTargets?"#define USE_MORPHTARGETS":"",t.morphNormals&&t.flatShading===!1?"#define USE_MORPHNORMALS":"",t.morphColors?"#define USE_MORPHCOLORS":"",t.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+t.morphTextureStride:"",t.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+t.morphTargetsCount:"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.sizeAttenuation?"#define USE_SIZEATTENUATION":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(ka).join(`
`),p=[R0(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.envMap?"#define "+h:"",t.envMap?"#define "+d:"",t.envMapPMREM?"#define ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==Qi?"#define TONE_MAPPING":"",t.toneMapping!==Qi?at.tonemapping_pars_fragment:"",t.toneMapping!==Qi?m1("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",at.colorspace_pars_fragment,f1("linearToOutputTexel",t.outputColorSpace),g1(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(ka).join(`
`)),o=yf(o),o=T0(o,t),o=A0(o,t),a=yf(a),a=T0(a,t),a=A0(a,t),o=E0(o),a=E0(a),t.isRawShaderMaterial!==!0&&(g=`#version 300 es
`,y=[u,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+y,p=["#define varying in",t.glslVersion===Oa?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===Oa?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+p);let b=g+y+o,E=g+p+a,T=S0(s,s.VERTEX_SHADER,b),P=S0(s,s.FRAGMENT_SHADER,E);s.attachShader(m,T),s.attachShader(m,P),t.index0AttributeName!==void 0?s.bindAttribLocation(m,0,t.index0AttributeName):t.hasPositionAttribute===!0&&s.bindAttribLocation(m,0,"position"),s.linkProgram(m);function v(I){if(i.debug.checkShaderErrors){let N=s.getProgramInfoLog(m)||"",W=s.getShaderInfoLog(T)||"",D=s.getShaderInfoLog(P)||"",V=N.trim(),H=W.trim(),J=D.trim(),k=!0,ie=!0;if(s.getProgramParameter(m,s.LINK_STATUS)===!1)if(k=!1,typeof i.debug.onShaderError=="function")i.debug.onShaderError(s,m,T,P);else{let Z=w0(s,T,"vertex"),Q=w0(s,P,"fragment");je("WebGLProgram: Shader Error "+s.getError()+" - VALIDATE_STATUS "+s.getProgramParameter(m,s.VALIDATE_STATUS)+`

Material Name: `+I.name+`
Material Type: `+I.type+`

Program Info Log: `+V+`
`+Z+`
`+Q)}else V!==""?Qe("WebGLProgram: Program Info Log:",V):(H===""||J==="")&&(ie=!1);ie&&(I.diagnostics={runnable:k,programLog:V,vertexShader:{log:H,prefix:y},fragmentShader:{log:J,prefix:p}})}s.deleteShader(T),s.deleteShader(P),x=new Ao(s,m),A=y1(s,m)}let x;this.getUniforms=function(){return x===void 0&&v(this),x};let A;this.getAttributes=function(){return A===void 0&&v(this),A};let O=t.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return O===!1&&(O=s.getProgramParameter(m,c1)),O},this.destroy=function(){n.releaseStatesOfProgram(this),s.deleteProgram(m),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=h1++,this.cacheKey=e,this.usedTimes=1,this.program=m,this.vertexShader=T,this.fragmentShader=P,this}var I1=0,vf=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(e,t,n){let s=this._getShaderCacheForMaterial(e);return s.has(t)===!1&&(s.add(t),t.usedTimes++),s.has(n)===!1&&(s.add(n),n.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let n of t)n.usedTimes--,n.usedTimes===0&&this.shaderCache.delete(n.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,n=t.get(e);return n===void 0&&(n=new Set,t.set(e,n)),n}_getShaderStage(e){let t=this.shaderCache,n=t.get(e);return n===void 0&&(n=new bf(e),t.set(e,n)),n}},bf=class{constructor(e){this.id=I1++,this.code=e,this.usedTimes=0}};function L1(i){return i===Ws||i===Da||i===Fa}function N1(i,e,t,n,s,r){let o=new ma,a=new vf,l=new Set,c=[],h=new Map,d=n.logarithmicDepthBuffer,u={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(x){return l.add(x),x===0?"uv":`uv${x}`}function m(x,A,O,I,N,W){let D=I.fog,V=N.geometry,H=x.isMeshStandardMaterial||x.isMeshLambertMaterial||x.isMeshPhongMaterial?I.environment:null,J=x.isMeshStandardMaterial||x.isMeshLambertMaterial&&!x.envMap||x.isMeshPhongMaterial&&!x.envMap,k=e.get(x.envMap||H,J),ie=u[x.type],Z=n.precision;x.precision!==null&&(Z=n.getMaxPrecision(x.precision),Z!==x.precision&&Qe("WebGLProgram.getParameters:",x.precision,"not supported, using",Z,"instead."));let Q=V.morphAttributes.position||V.morphAttributes.normal||V.morphAttributes.color,he=Q!==void 0?Q.length:0,ce=0;V.morphAttributes.position!==void 0&&(ce=1),V.morphAttributes.normal!==void 0&&(ce=2),V.morphAttributes.color!==void 0&&(ce=3);let fe,j,me,xe;if(ie){let we=ns[ie];fe=we.vertexShader,j=we.fragmentShader}else{fe=x.vertexShader,j=x.fragmentShader;let we=a.getVertexShaderStage(x),qe=a.getFragmentShaderStage(x);a.update(x,we,qe),me=we.id,xe=qe.id}let Te=i.getRenderTarget(),be=i.state.buffers.depth.getReversed(),Ge=N.isInstancedMesh===!0,it=N.isBatchedMesh===!0,ke=!!x.map,lt=!!x.matcap,ht=!!k,tt=ht&&k.isPMREMTexture===!0,Xt=!!x.aoMap,Et=!!x.lightMap,xn=!!x.bumpMap&&x.wireframe===!1,Rt=!!x.normalMap,un=!!x.displacementMap,_t=!!x.emissiveMap,sn=!!x.metalnessMap,Zt=!!x.roughnessMap,rn=x.anisotropy>0,U=x.clearcoat>0,Ae=x.diffuseRoughness>0,Ze=x.dispersion>0,st=x.retroreflectivity>0,_e=x.iridescence>0,Dt=x.sheen>0,ze=x.transmission>0,Xe=rn&&!!x.anisotropyMap,R=U&&!!x.clearcoatMap,S=U&&!!x.clearcoatNormalMap,X=U&&!!x.clearcoatRoughnessMap,ae=Ae&&!!x.diffuseRoughnessMap,se=_e&&!!x.iridescenceMap,ge=_e&&!!x.iridescenceThicknessMap,ye=Dt&&!!x.sheenColorMap,ee=Dt&&!!x.sheenRoughnessMap,ne=!!x.specularMap,de=!!x.specularColorMap,De=!!x.specularIntensityMap,F=ze&&!!x.transmissionMap,te=ze&&!!x.thicknessMap,le=!!x.gradientMap,pe=!!x.alphaMap,Ee=x.alphaTest>0,Re=!!x.alphaHash,He=!!x.extensions,re=Qi;x.toneMapped&&(Te===null||Te.isXRRenderTarget===!0)&&(re=i.toneMapping);let Ye=tt?k.isCompressedCubeTexture?k.image[0].mipmaps:k.mipmaps:null,Ue={shaderID:ie,shaderType:x.type,shaderName:x.name,vertexShader:fe,fragmentShader:j,defines:x.defines,customVertexShaderID:me,customFragmentShaderID:xe,isRawShaderMaterial:x.isRawShaderMaterial===!0,glslVersion:x.glslVersion,precision:Z,batching:it,batchingColor:it&&N._colorsTexture!==null,instancing:Ge,instancingColor:Ge&&N.instanceColor!==null,instancingMorph:Ge&&N.morphTexture!==null,outputColorSpace:Te===null?i.outputColorSpace:Te.isXRRenderTarget===!0?Te.texture.colorSpace:mt.workingColorSpace,alphaToCoverage:!!x.alphaToCoverage,map:ke,matcap:lt,envMap:ht,envMapMode:ht&&k.mapping,envMapPMREM:tt,envMapMaxLod:tt?Ye.length-1:null,envMapSize:tt?Ye[0].width:null,aoMap:Xt,lightMap:Et,bumpMap:xn,normalMap:Rt,displacementMap:un,emissiveMap:_t,normalMapObjectSpace:Rt&&x.normalMapType===Zg,normalMapTangentSpace:Rt&&x.normalMapType===rf,packedNormalMap:Rt&&x.normalMapType===rf&&L1(x.normalMap.format),metalnessMap:sn,roughnessMap:Zt,anisotropy:rn,anisotropyMap:Xe,clearcoat:U,clearcoatMap:R,clearcoatNormalMap:S,clearcoatRoughnessMap:X,diffuseRoughness:Ae,diffuseRoughnessMap:ae,dispersion:Ze,retroreflection:st,iridescence:_e,iridescenceMap:se,iridescenceThicknessMap:ge,sheen:Dt,sheenColorMap:ye,sheenRoughnessMap:ee,specularMap:ne,specularColorMap:de,specularIntensityMap:De,transmission:ze,transmissionMap:F,thicknessMap:te,gradientMap:le,opaque:x.transparent===!1&&x.blending===Mo&&x.alphaToCoverage===!1,alphaMap:pe,alphaTest:Ee,alphaHash:Re,combine:x.combine,mapUv:ke&&f(x.map.channel),aoMapUv:Xt&&f(x.aoMap.channel),lightMapUv:Et&&f(x.lightMap.channel),bumpMapUv:xn&&f(x.bumpMap.channel),normalMapUv:Rt&&f(x.normalMap.channel),displacementMapUv:un&&f(x.displacementMap.channel),emissiveMapUv:_t&&f(x.emissiveMap.channel),metalnessMapUv:sn&&f(x.metalnessMap.channel),roughnessMapUv:Zt&&f(x.roughnessMap.channel),anisotropyMapUv:Xe&&f(x.anisotropyMap.channel),clearcoatMapUv:R&&f(x.clearcoatMap.channel),clearcoatNormalMapUv:S&&f(x.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:X&&f(x.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:ae&&f(x.diffuseRoughnessMap.channel),iridescenceMapUv:se&&f(x.iridescenceMap.channel),iridescenceThicknessMapUv:ge&&f(x.iridescenceThicknessMap.channel),sheenColorMapUv:ye&&f(x.sheenColorMap.channel),sheenRoughnessMapUv:ee&&f(x.sheenRoughnessMap.channel),specularMapUv:ne&&f(x.specularMap.channel),specularColorMapUv:de&&f(x.specularColorMap.channel),specularIntensityMapUv:De&&f(x.specularIntensityMap.channel),transmissionMapUv:F&&f(x.transmissionMap.channel),thicknessMapUv:te&&f(x.thicknessMap.channel),alphaMapUv:pe&&f(x.alphaMap.channel),vertexTangents:!!V.attributes.tangent&&(Rt||rn),vertexNormals:!!V.attributes.normal,vertexColors:x.vertexColors,vertexAlphas:x.vertexColors===!0&&!!V.attributes.color&&V.attributes.color.itemSize===4,pointsUvs:N.isPoints===!0&&!!V.attributes.uv&&(ke||pe),fog:!!D,useFog:x.fog===!0,fogExp2:!!D&&D.isFogExp2,flatShading:x.wireframe===!1&&(x.flatShading===!0||V.attributes.normal===void 0&&Rt===!1&&(x.isMeshLambertMaterial||x.isMeshPhongMaterial||x.isMeshStandardMaterial||x.isMeshPhysicalMaterial)),sizeAttenuation:x.sizeAttenuation===!0,logarithmicDepthBuffer:d,reversedDepthBuffer:be,skinning:N.isSkinnedMesh===!0,hasPositionAttribute:V.attributes.position!==void 0,morphTargets:V.morphAttributes.position!==void 0,morphNormals:V.morphAttributes.normal!==void 0,morphColors:V.morphAttributes.color!==void 0,morphTargetsCount:he,morphTextureStride:ce,numSunLights:A.sun.length,numDirLights:A.directional.length,numPointLights:A.point.length,numSpotLights:A.spot.length,numSpotLightMaps:A.spotLightMap.length,numRectAreaLights:A.rectArea.length,numHemiLights:A.hemi.length,numSunLightShadows:A.sunShadowMap.length,numDirLightShadows:A.directionalShadowMap.length,numPointLightShadows:A.pointShadowMap.length,numSpotLightShadows:A.spotShadowMap.length,numSpotLightShadowsWithMaps:A.numSpotLightShadowsWithMaps,numLightProbeGrids:W.filter(we=>we.texture!==null).length,numClippingPlanes:r.numPlanes,numClipIntersection:r.numIntersection,dithering:x.dithering,shadowMapEnabled:i.shadowMap.enabled&&O.length>0,shadowMapType:i.shadowMap.type,toneMapping:re,decodeVideoTexture:ke&&x.map.isVideoTexture===!0&&mt.getTransfer(x.map.colorSpace)===At,decodeVideoTextureEmissive:_t&&x.emissiveMap.isVideoTexture===!0&&mt.getTransfer(x.emissiveMap.colorSpace)===At,premultipliedAlpha:x.premultipliedAlpha,doubleSided:x.side===gi,flipSided:x.side===kn,useDepthPacking:x.depthPacking>=0,depthPacking:x.depthPacking||0,index0AttributeName:x.index0AttributeName,extensionClipCullDistance:He&&x.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(He&&x.extensions.multiDraw===!0||it)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.has("KHR_parallel_shader_compile"),customProgramCacheKey:x.customProgramCacheKey()};return Ue.vertexUv1s=l.has(1),Ue.vertexUv2s=l.has(2),Ue.vertexUv3s=l.has(3),l.clear(),Ue}function y(x){let A=[];if(x.shaderID?A.push(x.shaderID):(A.push(x.customVertexShaderID),A.push(x.customFragmentShaderID)),x.defines!==void 0)for(let O in x.defines)A.push(O),A.push(x.defines[O]);return x.isRawShaderMaterial===!1&&(p(A,x),g(A,x)),A.push(x.customProgramCacheKey),A.join()}function p(x,A){x.push(A.precision),x.push(A.outputColorSpace),x.push(A.envMapMode),x.push(A.envMapPMREM),x.push(A.envMapMaxLod),x.push(A.envMapSize),x.push(A.mapUv),x.push(A.alphaMapUv),x.push(A.lightMapUv),x.push(A.aoMapUv),x.push(A.bumpMapUv),x.push(A.normalMapUv),x.push(A.displacementMapUv),x.push(A.emissiveMapUv),x.push(A.metalnessMapUv),x.push(A.roughnessMapUv),x.push(A.anisotropyMapUv),x.push(A.clearcoatMapUv),x.push(A.clearcoatNormalMapUv),x.push(A.clearcoatRoughnessMapUv),x.push(A.diffuseRoughnessMapUv),x.push(A.iridescenceMapUv),x.push(A.iridescenceThicknessMapUv),x.push(A.sheenColorMapUv),x.push(A.sheenRoughnessMapUv),x.push(A.specularMapUv),x.push(A.specularColorMapUv),x.push(A.specularIntensityMapUv),x.push(A.transmissionMapUv),x.push(A.thicknessMapUv),x.push(A.combine),x.push(A.fogExp2),x.push(A.sizeAttenuation),x.push(A.morphTargetsCount),x.push(A.numSunLights),x.push(A.numDirLights),x.push(A.numPointLights),x.push(A.numSpotLights),x.push(A.numSpotLightMaps),x.push(A.numHemiLights),x.push(A.numRectAreaLights),x.push(A.numSunLightShadows),x.push(A.numDirLightShadows),x.push(A.numPointLightShadows),x.push(A.numSpotLightShadows),x.push(A.numSpotLightShadowsWithMaps),x.push(A.numLightProbeGrids),x.push(A.shadowMapType),x.push(A.toneMapping),x.push(A.numClippingPlanes),x.push(A.numClipIntersection),x.push(A.depthPacking)}function g(x,A){o.disableAll(),A.instancing&&o.enable(0),A.instancingColor&&o.enable(1),A.instancingMorph&&o.enable(2),A.matcap&&o.enable(3),A.envMap&&o.enable(4),A.normalMapObjectSpace&&o.enable(5),A.normalMapTangentSpace&&o.enable(6),A.clearcoat&&o.enable(7),A.iridescence&&o.enable(8),A.alphaTest&&o.enable(9),A.vertexColors&&o.enable(10),A.vertexAlphas&&o.enable(11),A.vertexUv1s&&o.enable(12),A.vertexUv2s&&o.enable(13),A.vertexUv3s&&o.enable(14),A.vertexTangents&&o.enable(15),A.anisotropy&&o.enable(16),A.alphaHash&&o.enable(17),A.batching&&o.enable(18),A.dispersion&&o.enable(19),A.retroreflection&&o.enable(24),A.diffuseRoughness&&o.enable(25),A.batchingColor&&o.enable(20),A.gradientMap&&o.enable(21),A.packedNormalMap&&o.enable(22),A.vertexNormals&&o.enable(23),x.push(o.mask),o.disableAll(),A.fog&&o.enable(0),A.useFog&&o.enable(1),A.flatShading&&o.enable(2),A.logarithmicDepthBuffer&&o.enable(3),A.reversedDepthBuffer&&o.enable(4),A.skinning&&o.enable(5),A.morphTargets&&o.enable(6),A.morphNormals&&o.enable(7),A.morphColors&&o.enable(8),A.premultipliedAlpha&&o.enable(9),A.shadowMapEnabled&&o.enable(10),A.doubleSided&&o.enable(11),A.flipSided&&o.enable(12),A.useDepthPacking&&o.enable(13),A.dithering&&o.enable(14),A.transmission&&o.enable(15),A.sheen&&o.enable(16),A.opaque&&o.enable(17),A.pointsUvs&&o.enable(18),A.decodeVideoTexture&&o.enable(19),A.decodeVideoTextureEmissive&&o.enable(20),A.alphaToCoverage&&o.enable(21),A.numLightProbeGrids>0&&o.enable(22),A.hasPositionAttribute&&o.enable(23),x.push(o.mask)}function b(x){let A=u[x.type],O;if(A){let I=ns[A];O=c0.clone(I.uniforms)}else O=x.uniforms;return O}function E(x,A){let O=h.get(A);return O!==void 0?++O.usedTimes:(O=new P1(i,A,x,s),c.push(O),h.set(A,O)),O}function T(x){if(--x.usedTimes===0){let A=c.indexOf(x);c[A]=c[c.length-1],c.pop(),h.delete(x.cacheKey),x.destroy()}}function P(x){a.remove(x)}function v(){a.dispose()}return{getParameters:m,getProgramCacheKey:y,getUniforms:b,acquireProgram:E,releaseProgram:T,releaseShaderCache:P,programs:c,dispose:v}}function D1(){let i=new WeakMap;function e(o){return i.has(o)}function t(o){let a=i.get(o);return a===void 0&&(a={},i.set(o,a)),a}function n(o){i.delete(o)}function s(o,a,l){i.get(o)[a]=l}function r(){i=new WeakMap}return{has:e,get:t,remove:n,update:s,dispose:r}}function F1(i,e){return i.groupOrder!==e.groupOrder?i.groupOrder-e.groupOrder:i.renderOrder!==e.renderOrder?i.renderOrder-e.renderOrder:i.material.id!==e.material.id?i.material.id-e.material.id:i.materialVariant!==e.materialVariant?i.materialVariant-e.materialVariant:i.z!==e.z?i.z-e.z:i.id-e.id}function C0(i,e){return i.groupOrder!==e.groupOrder?i.groupOrder-e.groupOrder:i.renderOrder!==e.renderOrder?i.renderOrder-e.renderOrder:i.z!==e.z?e.z-i.z:i.id-e.id}function P0(){let i=[],e=0,t=[],n=[],s=[];function r(){e=0,t.length=0,n.length=0,s.length=0}function o(u){let f=0;return u.isInstancedMesh&&(f+=2),u.isSkinnedMesh&&(f+=1),f}function a(u,f,m,y,p,g){let b=i[e];return b===void 0?(b={id:u.id,object:u,geometry:f,material:m,materialVariant:o(u),groupOrder:y,renderOrder:u.renderOrder,z:p,group:g},i[e]=b):(b.id=u.id,b.object=u,b.geometry=f,b.material=m,b.materialVariant=o(u),b.groupOrder=y,b.renderOrder=u.renderOrder,b.z=p,b.group=g),e++,b}function l(u,f,m,y,p,g,b){b.reversedDepth===!0&&(p=-p);let E=a(u,f,m,y,p,g);m.transmission>0?n.push(E):m.transparent===!0?s.push(E):t.push(E)}function c(u,f,m,y,p,g){let b=a(u,f,m,y,p,g);m.transmission>0?n.unshift(b):m.transparent===!0?s.unshift(b):t.unshift(b)}function h(u,f){t.length>1&&t.sort(u||F1),n.length>1&&n.sort(f||C0),s.length>1&&s.sort(f||C0)}function d(){for(let u=e,f=i.length;u<f;u++){let m=i[u];if(m.id===null)break;m.id=null,m.object=null,m.geometry=null,m.material=null,m.group=null}}return{opaque:t,transmissive:n,transparent:s,init:r,push:l,unshift:c,finish:d,sort:h}}function U1(){let i=new WeakMap;function e(n,s){let r=i.get(n),o;return r===void 0?(o=new P0,i.set(n,[o])):s>=r.length?(o=new P0,r.push(o)):o=r[s],o}function t(){i=new WeakMap}return{get:e,dispose:t}}function O1(){let i={};return{get:function(e){if(i[e.id]!==void 0)return i[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new G,color:new yt};break;case"SpotLight":t={position:new G,direction:new G,color:new yt,distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new G,color:new yt,distance:0,decay:0};break;case"HemisphereLight":t={direction:new G,skyColor:new yt,groundColor:new yt};break;case"RectAreaLight":t={color:new yt,position:new G,halfWidth:new G,halfHeight:new G};break}return i[e.id]=t,t}}}function B1(){let i={};return{get:function(e){if(i[e.id]!==void 0)return i[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new xt};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new xt};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new xt,shadowCameraNear:1,shadowCameraFar:1e3};break}return i[e.id]=t,t}}}var k1=0;function z1(i,e){return(e.castShadow?2:0)-(i.castShadow?2:0)+(e.map?1:0)-(i.map?1:0)}function V1(i){let e=new O1,t=B1(),n={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},s=new G,r=new Lt,o=new Lt;function a(c){let h=0,d=0,u=0,f=0,m=0,y=0,p=0,g=0,b=0,E=0,T=0,P=0,v=0,x=0,A=0,O=0;c.sort(z1);for(let N=0,W=c.length;N<W;N++){let D=c[N],V=D.color,H=D.intensity,J=D.distance,k=null;if(D.shadow&&D.shadow.map&&(D.shadow.map.texture.format===Ws?k=D.shadow.map.texture:k=D.shadow.map.depthTexture||D.shadow.map.texture),D.isAmbientLight)h+=V.r*H,d+=V.g*H,u+=V.b*H;else if(D.isSunLight){let ie=e.get(D);if(ie.color.copy(D.color).multiplyScalar(D.intensity),D.castShadow){let Z=D.shadow,Q=t.get(D);Q.shadowIntensity=Z.intensity,Q.shadowBias=Z.bias,Q.shadowNormalBias=Z.normalBias,Q.shadowRadius=Z.radius,Q.shadowMapSize.copy(Z.mapSize).multiply(Z.getFrameExtents()),n.sunShadow[m]=Q,n.sunShadowMap[m]=k;let he=Z.getViewportCount();for(let ce=0;ce<he;ce++)n.sunShadowMatrix[y+ce]=Z.getMatrix(ce),n.sunShadowCascade[y+ce]=Z._cascadeData[ce];y+=he,m++}n.sun[f]=ie,f++}else if(D.isDirectionalLight){let ie=e.get(D);if(ie.color.copy(D.color).multiplyScalar(D.intensity),D.castShadow){let Z=D.shadow,Q=t.get(D);Q.shadowIntensity=Z.intensity,Q.shadowBias=Z.bias,Q.shadowNormalBias=Z.normalBias,Q.shadowRadius=Z.radius,Q.shadowMapSize=Z.mapSize,n.directionalShadow[p]=Q,n.directionalShadowMap[p]=k,n.directionalShadowMatrix[p]=D.shadow.matrix,P++}n.directional[p]=ie,p++}else if(D.isSpotLight){let ie=e.get(D);ie.position.setFromMatrixPosition(D.matrixWorld),ie.color.copy(V).multiplyScalar(H),ie.distance=J,ie.coneCos=Math.cos(D.angle),ie.penumbraCos=Math.cos(D.angle*(1-D.penumbra)),ie.decay=D.decay,n.spot[b]=ie;let Z=D.shadow;if(D.map&&(n.spotLightMap[A]=D.map,A++,Z.updateMatrices(D),D.castShadow&&O++),n.spotLightMatrix[b]=Z.matrix,D.castShadow){let Q=t.get(D);Q.shadowIntensity=Z.intensity,Q.shadowBias=Z.bias,Q.shadowNormalBias=Z.normalBias,Q.shadowRadius=Z.radius,Q.shadowMapSize=Z.mapSize,n.spotShadow[b]=Q,n.spotShadowMap[b]=k,x++}b++}else if(D.isRectAreaLight){let ie=e.get(D);ie.color.copy(V).multiplyScalar(H),ie.halfWidth.set(D.width*.5,0,0),ie.halfHeight.set(0,D.height*.5,0),n.rectArea[E]=ie,E++}else if(D.isPointLight){let ie=e.get(D);if(ie.color.copy(D.color).multiplyScalar(D.intensity),ie.distance=D.distance,ie.decay=D.decay,D.castShadow){let Z=D.shadow,Q=t.get(D);Q.shadowIntensity=Z.intensity,Q.shadowBias=Z.bias,Q.shadowNormalBias=Z.normalBias,Q.shadowRadius=Z.radius,Q.shadowMapSize=Z.mapSize,Q.shadowCameraNear=Z.camera.near,Q.shadowCameraFar=Z.camera.far,n.pointShadow[g]=Q,n.pointShadowMap[g]=k,n.pointShadowMatrix[g]=D.shadow.matrix,v++}n.point[g]=ie,g++}else if(D.isHemisphereLight){let ie=e.get(D);ie.skyColor.copy(D.color).multiplyScalar(H),ie.groundColor.copy(D.groundColor).multiplyScalar(H),n.hemi[T]=ie,T++}}E>0&&(i.has("OES_texture_float_linear")===!0?(n.rectAreaLTC1=Ie.LTC_FLOAT_1,n.rectAreaLTC2=Ie.LTC_FLOAT_2):(n.rectAreaLTC1=Ie.LTC_HALF_1,n.rectAreaLTC2=Ie.LTC_HALF_2)),n.ambient[0]=h,n.ambient[1]=d,n.ambient[2]=u;let I=n.hash;(I.sunLength!==f||I.directionalLength!==p||I.pointLength!==g||I.spotLength!==b||I.rectAreaLength!==E||I.hemiLength!==T||I.numSunShadows!==m||I.numDirectionalShadows!==P||I.numPointShadows!==v||I.numSpotShadows!==x||I.numSpotMaps!==A)&&(n.sun.length=f,n.directional.length=p,n.spot.length=b,n.rectArea.length=E,n.point.length=g,n.hemi.length=T,n.sunShadow.length=m,n.sunShadowMap.length=m,n.sunShadowMatrix.length=y,n.sunShadowCascade.length=y,n.directionalShadow.length=P,n.directionalShadowMap.length=P,n.directionalShadowMatrix.length=P,n.pointShadow.length=v,n.pointShadowMap.length=v,n.pointShadowMatrix.length=v,n.spotShadow.length=x,n.spotShadowMap.length=x,n.spotLightMatrix.length=x+A-O,n.spotLightMap.length=A,n.numSpotLightShadowsWithMaps=O,I.sunLength=f,I.directionalLength=p,I.pointLength=g,I.spotLength=b,I.rectAreaLength=E,I.hemiLength=T,I.numSunShadows=m,I.numDirectionalShadows=P,I.numPointShadows=v,I.numSpotShadows=x,I.numSpotMaps=A,n.version=k1++)}function l(c,h){let d=0,u=0,f=0,m=0,y=0,p=0,g=h.matrixWorldInverse;for(let b=0,E=c.length;b<E;b++){let T=c[b];if(T.isSunLight){let P=n.sun[d];P.direction.setFromMatrixPosition(T.matrixWorld),P.direction.transformDirection(g),d++}else if(T.isDirectionalLight){let P=n.directional[u];P.direction.setFromMatrixPosition(T.matrixWorld),s.setFromMatrixPosition(T.target.matrixWorld),P.direction.sub(s),P.direction.transformDirection(g),u++}else if(T.isSpotLight){let P=n.spot[m];P.position.setFromMatrixPosition(T.matrixWorld),P.position.applyMatrix4(g),P.direction.setFromMatrixPosition(T.matrixWorld),s.setFromMatrixPosition(T.target.matrixWorld),P.direction.sub(s),P.direction.transformDirection(g),m++}else if(T.isRectAreaLight){let P=n.rectArea[y];P.position.setFromMatrixPosition(T.matrixWorld),P.position.applyMatrix4(g),o.identity(),r.copy(T.matrixWorld),r.premultiply(g),o.extractRotation(r),P.halfWidth.set(T.width*.5,0,0),P.halfHeight.set(0,T.height*.5,0),P.halfWidth.applyMatrix4(o),P.halfHeight.applyMatrix4(o),y++}else if(T.isPointLight){let P=n.point[f];P.position.setFromMatrixPosition(T.matrixWorld),P.position.applyMatrix4(g),f++}else if(T.isHemisphereLight){let P=n.hemi[p];P.direction.setFromMatrixPosition(T.matrixWorld),P.direction.transformDirection(g),p++}}}return{setup:a,setupView:l,state:n}}function I0(i){let e=new V1(i),t=[],n=[],s=[];function r(d){h.camera=d,t.length=0,n.length=0,s.length=0}function o(d){d.isLightProbeGrid?s.push(d):t.push(d)}function a(d){n.push(d)}function l(){e.setup(t),s.sort((d,u)=>d.priority-u.priority||d.id-u.id)}function c(d){e.setupView(t,d)}let h={lightsArray:t,shadowsArray:n,lightProbeGridArray:s,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:r,state:h,setupLights:l,setupLightsView:c,pushLight:o,pushShadow:a}}function G1(i){let e=new WeakMap;function t(s,r=0){let o=e.get(s),a;return o===void 0?(a=new I0(i),e.set(s,[a])):r>=o.length?(a=new I0(i),o.push(a)):a=o[r],a}function n(){e=new WeakMap}return{get:t,dispose:n}}var H1=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,W1=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,X1=[new G(1,0,0),new G(-1,0,0),new G(0,1,0),new G(0,-1,0),new G(0,0,1),new G(0,0,-1)],q1=[new G(0,-1,0),new G(0,-1,0),new G(0,0,1),new G(0,0,-1),new G(0,-1,0),new G(0,-1,0)],L0=new Lt,Ba=new G,pf=new G;function Y1(i,e,t){let n=new pr,s=new xt,r=new xt,o=new Wt,a=new bc,l=new Sc,c={},h=t.maxTextureSize,d={[ji]:kn,[kn]:ji,[gi]:gi},u=new Ki({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new xt},radius:{value:4}},vertexShader:H1,fragmentShader:W1}),f=u.clone();f.defines.HORIZONTAL_PASS=1;let m=new xs;m.setAttribute("position",new Mn(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let y=new mi(m,u),p=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=Ea;let g=this.type;this.render=function(v,x,A){if(p.enabled===!1||p.autoUpdate===!1&&p.needsUpdate===!1||v.length===0)return;this.type===Rg&&(Qe("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=Ea);let O=i.getRenderTarget(),I=i.getActiveCubeFace(),N=i.getActiveMipmapLevel(),W=i.state;W.setBlending(_s),W.buffers.depth.getReversed()===!0?W.buffers.color.setClear(0,0,0,0):W.buffers.color.setClear(1,1,1,1),W.buffers.depth.setTest(!0),W.setScissorTest(!1);let D=g!==this.type;D&&x.traverse(function(V){V.material&&(Array.isArray(V.material)?V.material.forEach(H=>H.needsUpdate=!0):V.material.needsUpdate=!0)});for(let V=0,H=v.length;V<H;V++){let J=v[V],k=J.shadow;if(k===void 0){Qe("WebGLShadowMap:",J,"has no shadow.");continue}if(k.autoUpdate===!1&&k.needsUpdate===!1)continue;s.copy(k.mapSize);let ie=k.getFrameExtents();s.multiply(ie),r.copy(k.mapSize),(s.x>h||s.y>h)&&(s.x>h&&(r.x=Math.floor(h/ie.x),s.x=r.x*ie.x,k.mapSize.x=r.x),s.y>h&&(r.y=Math.floor(h/ie.y),s.y=r.y*ie.y,k.mapSize.y=r.y));let Z=i.state.buffers.depth.getReversed();if(k.camera._reversedDepth=Z,k.map===null||D===!0){if(k.map!==null&&(k.map.depthTexture!==null&&(k.map.depthTexture.dispose(),k.map.depthTexture=null),k.map.dispose()),this.type===So){if(J.isPointLight){Qe("WebGLShadowMap: VSM shadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}k.map=new En(s.x,s.y,{format:Ws,type:Fi,minFilter:wn,magFilter:wn,generateMipmaps:!1}),k.map.texture.name=J.name+".shadowMap",k.map.depthTexture=new Ni(s.x,s.y,zn),k.map.depthTexture.name=J.name+".shadowMapDepth",k.map.depthTexture.format=$i,k.map.depthTexture.compareFunction=null,k.map.depthTexture.minFilter=$t,k.map.depthTexture.magFilter=$t}else J.isPointLight?(k.map=new za(s.x),k.map.depthTexture=new Sa(s.x,Di)):(k.map=new En(s.x,s.y),k.map.depthTexture=new Ni(s.x,s.y,Di)),k.map.depthTexture.name=J.name+".shadowMap",k.map.depthTexture.format=$i,this.type===Ea?(k.map.depthTexture.compareFunction=Z?of:Ua,k.map.depthTexture.minFilter=wn,k.map.depthTexture.magFilter=wn):(k.map.depthTexture.compareFunction=null,k.map.depthTexture.minFilter=$t,k.map.depthTexture.magFilter=$t);k.camera.updateProjectionMatrix()}k.map.isWebGLCubeRenderTarget!==!0&&(k.map.width!==s.x||k.map.height!==s.y)&&k.map.setSize(s.x,s.y);let Q=k.map.isWebGLCubeRenderTarget?6:k.getViewportCount();J.isPointLight!==!0&&k.updateMatrices(J,A);let he=(k.camera.layers.mask&4294967294)!==0?k.camera.layers:A.layers;for(let ce=0;ce<Q;ce++){let fe=k.getCamera(ce);if(J.isPointLight){let j=k.camera,me=k.matrix,xe=J.distance||j.far;xe!==j.far&&(j.far=xe,j.updateProjectionMatrix()),Ba.setFromMatrixPosition(J.matrixWorld),j.position.copy(Ba),pf.copy(j.position),pf.add(X1[ce]),j.up.copy(q1[ce]),j.lookAt(pf),j.updateMatrixWorld(),me.makeTranslation(-Ba.x,-Ba.y,-Ba.z),L0.multiplyMatrices(j.projectionMatrix,j.matrixWorldInverse),k._frustum.setFromProjectionMatrix(L0,j.coordinateSystem,j.reversedDepth)}if(k.map.isWebGLCubeRenderTarget)i.setRenderTarget(k.map,ce),i.clear();else{ce===0&&(i.setRenderTarget(k.map),i.clear());let j=k.getViewport(ce);o.set(r.x*j.x,r.y*j.y,r.x*j.z,r.y*j.w),W.viewport(o)}n=k.getFrustum(ce),T(x,A,fe,J,he,this.type)}k.isPointLightShadow!==!0&&this.type===So&&b(k,A),k.needsUpdate=!1}g=this.type,p.needsUpdate=!1,i.setRenderTarget(O,I,N)};function b(v,x){let A=e.update(y);u.defines.VSM_SAMPLES!==v.blurSamples&&(u.defines.VSM_SAMPLES=v.blurSamples,f.defines.VSM_SAMPLES=v.blurSamples,u.needsUpdate=!0,f.needsUpdate=!0),v.mapPass===null?v.mapPass=new En(s.x,s.y,{format:Ws,type:Fi}):(v.mapPass.width!==v.map.width||v.mapPass.height!==v.map.height)&&v.mapPass.setSize(v.map.width,v.map.height),u.uniforms.shadow_pass.value=v.map.depthTexture,u.uniforms.resolution.value.set(v.map.width,v.map.height),u.uniforms.radius.value=v.radius,i.setRenderTarget(v.mapPass),i.clear(),i.renderBufferDirect(x,null,A,u,y,null),f.uniforms.shadow_pass.value=v.mapPass.texture,f.uniforms.resolution.value.set(v.map.width,v.map.height),f.uniforms.radius.value=v.radius,i.setRenderTarget(v.map),i.clear(),i.renderBufferDirect(x,null,A,f,y,null)}function E(v,x,A,O){let I=null,N=A.isPointLight===!0?v.customDistanceMaterial:v.customDepthMaterial;if(N!==void 0)I=N;else if(I=A.isPointLight===!0?l:a,i.localClippingEnabled&&x.clipShadows===!0&&Array.isArray(x.clippingPlanes)&&x.clippingPlanes.length!==0||x.displacementMap&&x.displacementScale!==0||x.alphaMap&&x.alphaTest>0||x.map&&x.alphaTest>0||x.alphaToCoverage===!0){let W=I.uuid,D=x.uuid,V=c[W];V===void 0&&(V={},c[W]=V);let H=V[D];H===void 0&&(H=I.clone(),V[D]=H,x.addEventListener("dispose",P)),I=H}if(I.visible=x.visible,I.wireframe=x.wireframe,O===So?I.side=x.shadowSide!==null?x.shadowSide:x.side:I.side=x.shadowSide!==null?x.shadowSide:d[x.side],I.alphaMap=x.alphaMap,I.alphaTest=x.alphaToCoverage===!0?.5:x.alphaTest,I.map=x.map,I.clipShadows=x.clipShadows,I.clippingPlanes=x.clippingPlanes,I.clipIntersection=x.clipIntersection,I.displacementMap=x.displacementMap,I.displacementScale=x.displacementScale,I.displacementBias=x.displacementBias,I.wireframeLinewidth=x.wireframeLinewidth,I.linewidth=x.linewidth,A.isPointLight===!0&&I.isMeshDistanceMaterial===!0){let W=i.properties.get(I);W.light=A}return I}function T(v,x,A,O,I,N){if(v.visible===!1)return;if(v.layers.test(I)&&(v.isMesh||v.isLine||v.isPoints)&&(v.castShadow||v.receiveShadow&&N===So)&&(!v.frustumCulled||v.intersectsFrustum(n))){v.modelViewMatrix.multiplyMatrices(A.matrixWorldInverse,v.matrixWorld);let V=e.update(v),H=v.material;if(Array.isArray(H)){let J=V.groups;for(let k=0,ie=J.length;k<ie;k++){let Z=J[k],Q=H[Z.materialIndex];if(Q&&Q.visible){let he=E(v,Q,O,N);v.onBeforeShadow(i,v,x,A,V,he,Z),i.renderBufferDirect(A,null,V,he,v,Z),v.onAfterShadow(i,v,x,A,V,he,Z)}}}else if(H.visible){let J=E(v,H,O,N);v.onBeforeShadow(i,v,x,A,V,J,null),i.renderBufferDirect(A,null,V,J,v,null),v.onAfterShadow(i,v,x,A,V,J,null)}}let D=v.children;for(let V=0,H=D.length;V<H;V++)T(D[V],x,A,O,I,N)}function P(v){v.target.removeEventListener("dispose",P);for(let A in c){let O=c[A],I=v.target.uuid;I in O&&(O[I].dispose(),delete O[I])}}}function $1(i,e){function t(){let F=!1,te=new Wt,le=null,pe=new Wt(0,0,0,0);return{setMask:function(Ee){le!==Ee&&!F&&(i.colorMask(Ee,Ee,Ee,Ee),le=Ee)},setLocked:function(Ee){F=Ee},setClear:function(Ee,Re,He,re,Ye){Ye===!0&&(Ee*=re,Re*=re,He*=re),te.set(Ee,Re,He,re),pe.equals(te)===!1&&(i.clearColor(Ee,Re,He,re),pe.copy(te))},reset:function(){F=!1,le=null,pe.set(-1,0,0,0)}}}function n(){let F=!1,te=!1,le=null,pe=null,Ee=null;return{setReversed:function(Re){if(te!==Re){let He=e.get("EXT_clip_control");Re?He.clipControlEXT(He.LOWER_LEFT_EXT,He.ZERO_TO_ONE_EXT):He.clipControlEXT(He.LOWER_LEFT_EXT,He.NEGATIVE_ONE_TO_ONE_EXT),te=Re;let re=Ee;Ee=null,this.setClear(re)}},getReversed:function(){return te},setTest:function(Re){Re?be(i.DEPTH_TEST):Ge(i.DEPTH_TEST)},setMask:function(Re){le!==Re&&!F&&(i.depthMask(Re),le=Re)},setFunc:function(Re){if(te&&(Re=r0[Re]),pe!==Re){switch(Re){case sc:i.depthFunc(i.NEVER);break;case rc:i.depthFunc(i.ALWAYS);break;case oc:i.depthFunc(i.LESS);break;case uo:i.depthFunc(i.LEQUAL);break;case ac:i.depthFunc(i.EQUAL);break;case lc:i.depthFunc(i.GEQUAL);break;case cc:i.depthFunc(i.GREATER);break;case hc:i.depthFunc(i.NOTEQUAL);break;default:i.depthFunc(i.LEQUAL)}pe=Re}},setLocked:function(Re){F=Re},setClear:function(Re){Ee!==Re&&(Ee=Re,te&&(Re=1-Re),i.clearDepth(Re))},reset:function(){F=!1,le=null,pe=null,Ee=null,te=!1}}}function s(){let F=!1,te=null,le=null,pe=null,Ee=null,Re=null,He=null,re=null,Ye=null;return{setTest:function(Ue){F||(Ue?be(i.STENCIL_TEST):Ge(i.STENCIL_TEST))},setMask:function(Ue){te!==Ue&&!F&&(i.stencilMask(Ue),te=Ue)},setFunc:function(Ue,we,qe){(le!==Ue||pe!==we||Ee!==qe)&&(i.stencilFunc(Ue,we,qe),le=Ue,pe=we,Ee=qe)},setOp:function(Ue,we,qe){(Re!==Ue||He!==we||re!==qe)&&(i.stencilOp(Ue,we,qe),Re=Ue,He=we,re=qe)},setLocked:function(Ue){F=Ue},setClear:function(Ue){Ye!==Ue&&(i.clearStencil(Ue),Ye=Ue)},reset:function(){F=!1,te=null,le=null,pe=null,Ee=null,Re=null,He=null,re=null,Ye=null}}}let r=new t,o=new n,a=new s,l={},c=new WeakMap,h={},d={},u={},f=new WeakMap,m=[],y=null,p=!1,g=null,b=null,E=null,T=null,P=null,v=null,x=null,A=new yt(0,0,0),O=0,I=!1,N=null,W=null,D=null,V=null,H=null,J=i.getParameter(i.MAX_COMBINED_TEXTURE_IMAGE_UNITS),k=!1,ie=0,Z=i.getParameter(i.VERSION);Z.indexOf("WebGL")!==-1?(ie=parseFloat(/^WebGL (\d)/.exec(Z)[1]),k=ie>=1):Z.indexOf("OpenGL ES")!==-1&&(ie=parseFloat(/^OpenGL ES (\d)/.exec(Z)[1]),k=ie>=2);let Q=null,he={},ce=i.getParameter(i.SCISSOR_BOX),fe=i.getParameter(i.VIEWPORT),j=new Wt().fromArray(ce),me=new Wt().fromArray(fe);function xe(F,te,le,pe){let Ee=new Uint8Array(4),Re=i.createTexture();i.bindTexture(F,Re),i.texParameteri(F,i.TEXTURE_MIN_FILTER,i.NEAREST),i.texParameteri(F,i.TEXTURE_MAG_FILTER,i.NEAREST);for(let He=0;He<le;He++)F===i.TEXTURE_3D||F===i.TEXTURE_2D_ARRAY?i.texImage3D(te,0,i.RGBA,1,1,pe,0,i.RGBA,i.UNSIGNED_BYTE,Ee):i.texImage2D(te+He,0,i.RGBA,1,1,0,i.RGBA,i.UNSIGNED_BYTE,Ee);return Re}let Te={};Te[i.TEXTURE_2D]=xe(i.TEXTURE_2D,i.TEXTURE_2D,1),Te[i.TEXTURE_CUBE_MAP]=xe(i.TEXTURE_CUBE_MAP,i.TEXTURE_CUBE_MAP_POSITIVE_X,6),Te[i.TEXTURE_2D_ARRAY]=xe(i.TEXTURE_2D_ARRAY,i.TEXTURE_2D_ARRAY,1,1),Te[i.TEXTURE_3D]=xe(i.TEXTURE_3D,i.TEXTURE_3D,1,1),r.setClear(0,0,0,1),o.setClear(1),a.setClear(0),be(i.DEPTH_TEST),o.setFunc(uo),Rt(!1),un(Ud),be(i.CULL_FACE),Et(_s);function be(F){h[F]!==!0&&(i.enable(F),h[F]=!0)}function Ge(F){h[F]!==!1&&(i.disable(F),h[F]=!1)}function it(F,te){return F===i.FRAMEBUFFER?u[i.DRAW_FRAMEBUFFER]===te&&u[i.READ_FRAMEBUFFER]===te?!1:(i.bindFramebuffer(i.FRAMEBUFFER,te),u[i.DRAW_FRAMEBUFFER]=te,u[i.READ_FRAMEBUFFER]=te,!0):u[F]===te?!1:(i.bindFramebuffer(F,te),u[F]=te,!0)}function ke(F){return F===i.FRAMEBUFFER&&(F=i.DRAW_FRAMEBUFFER),u[F]||null}function lt(F,te){let le=m,pe=!1;if(F){le=f.get(te),le===void 0&&(le=[],f.set(te,le));let Ee=F.textures;if(le.length!==Ee.length||le[0]!==i.COLOR_ATTACHMENT0){for(let Re=0,He=Ee.length;Re<He;Re++)le[Re]=i.COLOR_ATTACHMENT0+Re;le.length=Ee.length,pe=!0}}else le[0]!==i.BACK&&(le[0]=i.BACK,pe=!0);pe&&i.drawBuffers(le)}function ht(F){return y!==F?(i.useProgram(F),y=F,!0):!1}let tt={[gr]:i.FUNC_ADD,[Cg]:i.FUNC_SUBTRACT,[Pg]:i.FUNC_REVERSE_SUBTRACT};tt[Ig]=i.MIN,tt[Lg]=i.MAX;let Xt={[Ng]:i.ZERO,[Uc]:i.ONE,[Dg]:i.SRC_COLOR,[zd]:i.SRC_ALPHA,[zg]:i.SRC_ALPHA_SATURATE,[Bg]:i.DST_COLOR,[Ug]:i.DST_ALPHA,[Fg]:i.ONE_MINUS_SRC_COLOR,[Vd]:i.ONE_MINUS_SRC_ALPHA,[kg]:i.ONE_MINUS_DST_COLOR,[Og]:i.ONE_MINUS_DST_ALPHA,[Vg]:i.CONSTANT_COLOR,[Gg]:i.ONE_MINUS_CONSTANT_COLOR,[Hg]:i.CONSTANT_ALPHA,[Wg]:i.ONE_MINUS_CONSTANT_ALPHA};function Et(F,te,le,pe,Ee,Re,He,re,Ye,Ue){if(F===_s){p===!0&&(Ge(i.BLEND),p=!1);return}if(p===!1&&(be(i.BLEND),p=!0),F!==Fc){if(F!==g||Ue!==I){if((b!==gr||P!==gr)&&(i.blendEquation(i.FUNC_ADD),b=gr,P=gr),Ue)switch(F){case Mo:i.blendFuncSeparate(i.ONE,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case Od:i.blendFunc(i.ONE,i.ONE);break;case Bd:i.blendFuncSeparate(i.ZERO,i.ONE_MINUS_SRC_COLOR,i.ZERO,i.ONE);break;case kd:i.blendFuncSeparate(i.DST_COLOR,i.ONE_MINUS_SRC_ALPHA,i.ZERO,i.ONE);break;default:je("WebGLState: Invalid blending: ",F);break}else switch(F){case Mo:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case Od:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE,i.ONE,i.ONE);break;case Bd:je("WebGLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case kd:je("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:je("WebGLState: Invalid blending: ",F);break}E=null,T=null,v=null,x=null,A.set(0,0,0),O=0,g=F,I=Ue}return}Ee=Ee||te,Re=Re||le,He=He||pe,(te!==b||Ee!==P)&&(i.blendEquationSeparate(tt[te],tt[Ee]),b=te,P=Ee),(le!==E||pe!==T||Re!==v||He!==x)&&(i.blendFuncSeparate(Xt[le],Xt[pe],Xt[Re],Xt[He]),E=le,T=pe,v=Re,x=He),(re.equals(A)===!1||Ye!==O)&&(i.blendColor(re.r,re.g,re.b,Ye),A.copy(re),O=Ye),g=F,I=!1}function xn(F,te){F.side===gi?Ge(i.CULL_FACE):be(i.CULL_FACE);let le=F.side===kn;te&&(le=!le),Rt(le),F.blending===Mo&&F.transparent===!1?Et(_s):Et(F.blending,F.blendEquation,F.blendSrc,F.blendDst,F.blendEquationAlpha,F.blendSrcAlpha,F.blendDstAlpha,F.blendColor,F.blendAlpha,F.premultipliedAlpha),o.setFunc(F.depthFunc),o.setTest(F.depthTest),o.setMask(F.depthWrite),r.setMask(F.colorWrite);let pe=F.stencilWrite;a.setTest(pe),pe&&(a.setMask(F.stencilWriteMask),a.setFunc(F.stencilFunc,F.stencilRef,F.stencilFuncMask),a.setOp(F.stencilFail,F.stencilZFail,F.stencilZPass)),sn(F.polygonOffset,F.polygonOffsetFactor,F.polygonOffsetUnits),F.alphaToCoverage===!0?be(i.SAMPLE_ALPHA_TO_COVERAGE):Ge(i.SAMPLE_ALPHA_TO_COVERAGE)}function Rt(F){N!==F&&(F?i.frontFace(i.CW):i.frontFace(i.CCW),N=F)}function un(F){F!==Ag?(be(i.CULL_FACE),F!==W&&(F===Ud?i.cullFace(i.BACK):F===Eg?i.cullFace(i.FRONT):i.cullFace(i.FRONT_AND_BACK))):Ge(i.CULL_FACE),W=F}function _t(F){F!==D&&(k&&i.lineWidth(F),D=F)}function sn(F,te,le){F?(be(i.POLYGON_OFFSET_FILL),(V!==te||H!==le)&&(V=te,H=le,o.getReversed()&&(te=-te,le=-le),i.polygonOffset(te,le))):Ge(i.POLYGON_OFFSET_FILL)}function Zt(F){F?be(i.SCISSOR_TEST):Ge(i.SCISSOR_TEST)}function rn(F){F===void 0&&(F=i.TEXTURE0+J-1),Q!==F&&(i.activeTexture(F),Q=F)}function U(F,te,le){le===void 0&&(Q===null?le=i.TEXTURE0+J-1:le=Q);let pe=he[le];pe===void 0&&(pe={type:void 0,texture:void 0},he[le]=pe),(pe.type!==F||pe.texture!==te)&&(Q!==le&&(i.activeTexture(le),Q=le),i.bindTexture(F,te||Te[F]),pe.type=F,pe.texture=te)}function Ae(){let F=he[Q];F!==void 0&&F.type!==void 0&&(i.bindTexture(F.type,null),F.type=void 0,F.texture=void 0)}function Ze(){try{i.compressedTexImage2D(...arguments)}catch(F){je("WebGLState:",F)}}function st(){try{i.compressedTexImage3D(...arguments)}catch(F){je("WebGLState:",F)}}function _e(){try{i.texSubImage2D(...arguments)}catch(F){je("WebGLState:",F)}}function Dt(){try{i.texSubImage3D(...arguments)}catch(F){je("WebGLState:",F)}}function ze(){try{i.compressedTexSubImage2D(...arguments)}catch(F){je("WebGLState:",F)}}function Xe(){try{i.compressedTexSubImage3D(...arguments)}catch(F){je("WebGLState:",F)}}function R(){try{i.texStorage2D(...arguments)}catch(F){je("WebGLState:",F)}}function S(){try{i.texStorage3D(...arguments)}catch(F){je("WebGLState:",F)}}function X(){try{i.texImage2D(...arguments)}catch(F){je("WebGLState:",F)}}function ae(){try{i.texImage3D(...arguments)}catch(F){je("WebGLState:",F)}}function se(F){return d[F]!==void 0?d[F]:i.getParameter(F)}function ge(F,te){d[F]!==te&&(i.pixelStorei(F,te),d[F]=te)}function ye(F){j.equals(F)===!1&&(i.scissor(F.x,F.y,F.z,F.w),j.copy(F))}function ee(F){me.equals(F)===!1&&(i.viewport(F.x,F.y,F.z,F.w),me.copy(F))}function ne(F,te){let le=c.get(te);le===void 0&&(le=new WeakMap,c.set(te,le));let pe=le.get(F);pe===void 0&&(pe=i.getUniformBlockIndex(te,F.name),i.uniformBlockBinding(te,pe,pe),le.set(F,pe))}function de(F,te,le){let Ee=c.get(te).get(F);l[Ee]!==le&&(i.bindBufferBase(i.UNIFORM_BUFFER,Ee,le),l[Ee]=le)}function De(){i.disable(i.BLEND),i.disable(i.CULL_FACE),i.disable(i.DEPTH_TEST),i.disable(i.POLYGON_OFFSET_FILL),i.disable(i.SCISSOR_TEST),i.disable(i.STENCIL_TEST),i.disable(i.SAMPLE_ALPHA_TO_COVERAGE),i.blendEquation(i.FUNC_ADD),i.blendFunc(i.ONE,i.ZERO),i.blendFuncSeparate(i.ONE,i.ZERO,i.ONE,i.ZERO),i.blendColor(0,0,0,0),i.colorMask(!0,!0,!0,!0),i.clearColor(0,0,0,0),i.depthMask(!0),i.depthFunc(i.LESS),o.setReversed(!1),i.clearDepth(1),i.stencilMask(4294967295),i.stencilFunc(i.ALWAYS,0,4294967295),i.stencilOp(i.KEEP,i.KEEP,i.KEEP),i.clearStencil(0),i.cullFace(i.BACK),i.frontFace(i.CCW),i.polygonOffset(0,0),i.activeTexture(i.TEXTURE0),i.bindFramebuffer(i.FRAMEBUFFER,null),i.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),i.bindFramebuffer(i.READ_FRAMEBUFFER,null),i.useProgram(null),i.lineWidth(1),i.scissor(0,0,i.canvas.width,i.canvas.height),i.viewport(0,0,i.canvas.width,i.canvas.height),i.pixelStorei(i.PACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,!1),i.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),i.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,i.BROWSER_DEFAULT_WEBGL),i.pixelStorei(i.PACK_ROW_LENGTH,0),i.pixelStorei(i.PACK_SKIP_PIXELS,0),i.pixelStorei(i.PACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_ROW_LENGTH,0),i.pixelStorei(i.UNPACK_IMAGE_HEIGHT,0),i.pixelStorei(i.UNPACK_SKIP_PIXELS,0),i.pixelStorei(i.UNPACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_SKIP_IMAGES,0),h={},d={},Q=null,he={},u={},l={},f=new WeakMap,m=[],y=null,p=!1,g=null,b=null,E=null,T=null,P=null,v=null,x=null,A=new yt(0,0,0),O=0,I=!1,N=null,W=null,D=null,V=null,H=null,j.set(0,0,i.canvas.width,i.canvas.height),me.set(0,0,i.canvas.width,i.canvas.height),r.reset(),o.reset(),a.reset()}return{buffers:{color:r,depth:o,stencil:a},enable:be,disable:Ge,bindFramebuffer:it,getBoundFramebuffer:ke,drawBuffers:lt,useProgram:ht,setBlending:Et,setMaterial:xn,setFlipSided:Rt,setCullFace:un,setLineWidth:_t,setPolygonOffset:sn,setScissorTest:Zt,activeTexture:rn,bindTexture:U,unbindTexture:Ae,compressedTexImage2D:Ze,compressedTexImage3D:st,texImage2D:X,texImage3D:ae,pixelStorei:ge,getParameter:se,updateUBOMapping:ne,uniformBlockBinding:de,texStorage2D:R,texStorage3D:S,texSubImage2D:_e,texSubImage3D:Dt,compressedTexSubImage2D:ze,compressedTexSubImage3D:Xe,scissor:ye,viewport:ee,reset:De}}function Z1(i,e,t,n,s,r,o){let a=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),c=new xt,h=new WeakMap,d=new Set,u,f=new WeakMap,m=new Set,y=new FinalizationRegistry(R=>m.delete(R)),p=!1;try{p=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function g(R,S){return p?new OffscreenCanvas(R,S):da("canvas")}function b(R,S,X){let ae=1,se=Xe(R);if((se.width>X||se.height>X)&&(ae=X/Math.max(se.width,se.height)),ae<1)if(typeof HTMLImageElement<"u"&&R instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&R instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&R instanceof ImageBitmap||typeof VideoFrame<"u"&&R instanceof VideoFrame){let ge=Math.floor(ae*se.width),ye=Math.floor(ae*se.height);u===void 0&&(u=g(ge,ye));let ee=S?g(ge,ye):u;return ee.width=ge,ee.height=ye,ee.getContext("2d").drawImage(R,0,0,ge,ye),Qe("WebGLRenderer: Texture has been resized from ("+se.width+"x"+se.height+") to ("+ge+"x"+ye+")."),ee}else return"data"in R&&Qe("WebGLRenderer: Image in DataTexture is too big ("+se.width+"x"+se.height+")."),R;return R}function E(R){return R.type===zn&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:R.generateMipmaps}function T(R){i.generateMipmap(R)}function P(R){return R.isWebGLCubeRenderTarget?i.TEXTURE_CUBE_MAP:R.isWebGL3DRenderTarget?i.TEXTURE_3D:R.isWebGLArrayRenderTarget||R.isCompressedArrayTexture?i.TEXTURE_2D_ARRAY:i.TEXTURE_2D}function v(R,S,X,ae,se,ge=!1){if(R!==null){if(i[R]!==void 0)return i[R];Qe("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+R+"'")}let ye;ae&&(ye=e.get("EXT_texture_norm16"),ye||Qe("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let ee=S;if(S===i.RED&&(X===i.FLOAT&&(ee=i.R32F),X===i.HALF_FLOAT&&(ee=i.R16F),X===i.UNSIGNED_BYTE&&(ee=i.R8),X===i.UNSIGNED_SHORT&&ye&&(ee=ye.R16_EXT),X===i.SHORT&&ye&&(ee=ye.R16_SNORM_EXT)),S===i.RED_INTEGER&&(X===i.UNSIGNED_BYTE&&(ee=i.R8UI),X===i.UNSIGNED_SHORT&&(ee=i.R16UI),X===i.UNSIGNED_INT&&(ee=i.R32UI),X===i.BYTE&&(ee=i.R8I),X===i.SHORT&&(ee=i.R16I),X===i.INT&&(ee=i.R32I)),S===i.RG&&(X===i.FLOAT&&(ee=i.RG32F),X===i.HALF_FLOAT&&(ee=i.RG16F),X===i.UNSIGNED_BYTE&&(ee=i.RG8),X===i.UNSIGNED_SHORT&&ye&&(ee=ye.RG16_EXT),X===i.SHORT&&ye&&(ee=ye.RG16_SNORM_EXT)),S===i.RG_INTEGER&&(X===i.UNSIGNED_BYTE&&(ee=i.RG8UI),X===i.UNSIGNED_SHORT&&(ee=i.RG16UI),X===i.UNSIGNED_INT&&(ee=i.RG32UI),X===i.BYTE&&(ee=i.RG8I),X===i.SHORT&&(ee=i.RG16I),X===i.INT&&(ee=i.RG32I)),S===i.RGB_INTEGER&&(X===i.UNSIGNED_BYTE&&(ee=i.RGB8UI),X===i.UNSIGNED_SHORT&&(ee=i.RGB16UI),X===i.UNSIGNED_INT&&(ee=i.RGB32UI),X===i.BYTE&&(ee=i.RGB8I),X===i.SHORT&&(ee=i.RGB16I),X===i.INT&&(ee=i.RGB32I)),S===i.RGBA_INTEGER&&(X===i.UNSIGNED_BYTE&&(ee=i.RGBA8UI),X===i.UNSIGNED_SHORT&&(ee=i.RGBA16UI),X===i.UNSIGNED_INT&&(ee=i.RGBA32UI),X===i.BYTE&&(ee=i.RGBA8I),X===i.SHORT&&(ee=i.RGBA16I),X===i.INT&&(ee=i.RGBA32I)),S===i.RGB&&(X===i.UNSIGNED_SHORT&&ye&&(ee=ye.RGB16_EXT),X===i.SHORT&&ye&&(ee=ye.RGB16_SNORM_EXT),X===i.UNSIGNED_INT_5_9_9_9_REV&&(ee=i.RGB9_E5),X===i.UNSIGNED_INT_10F_11F_11F_REV&&(ee=i.R11F_G11F_B10F)),S===i.RGBA){let ne=ge?ha:mt.getTransfer(se);X===i.FLOAT&&(ee=i.RGBA32F),X===i.HALF_FLOAT&&(ee=i.RGBA16F),X===i.UNSIGNED_BYTE&&(ee=ne===At?i.SRGB8_ALPHA8:i.RGBA8),X===i.UNSIGNED_SHORT&&ye&&(ee=ye.RGBA16_EXT),X===i.SHORT&&ye&&(ee=ye.RGBA16_SNORM_EXT),X===i.UNSIGNED_SHORT_4_4_4_4&&(ee=i.RGBA4),X===i.UNSIGNED_SHORT_5_5_5_1&&(ee=i.RGB5_A1)}return(ee===i.R16F||ee===i.R32F||ee===i.RG16F||ee===i.RG32F||ee===i.RGBA16F||ee===i.RGBA32F)&&e.get("EXT_color_buffer_float"),ee}function x(R,S){let X;return R?S===null||S===Di||S===xr?X=i.DEPTH24_STENCIL8:S===zn?X=i.DEPTH32F_STENCIL8:S===wo&&(X=i.DEPTH24_STENCIL8,Qe("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):S===null||S===Di||S===xr?X=i.DEPTH_COMPONENT24:S===zn?X=i.DEPTH_COMPONENT32F:S===wo&&(X=i.DEPTH_COMPONENT16),X}function A(R,S){return E(R)===!0||R.isFramebufferTexture&&R.minFilter!==$t&&R.minFilter!==wn?Math.log2(Math.max(S.width,S.height))+1:R.mipmaps.length>0?R.mipmaps.length:R.isCompressedTexture&&Array.isArray(R.image)?S.mipmaps.length:1}function O(R){let S=new WeakRef(R);n.get(R).__ref=S,m.add(S),y.register(R,S,S)}function I(R){let S=n.get(R).__ref;S!==void 0&&(m.delete(S),y.unregister(S))}function N(R){D(R.target)}function W(R){V(R.target)}function D(R){R.removeEventListener("dispose",N),I(R),J(R),R.isVideoTexture&&h.delete(R),R.isHTMLTexture&&d.delete(R)}function V(R){R.removeEventListener("dispose",W),I(R),ie(R)}function H(){for(let R of m){let S=R.deref();S!==void 0&&(S.isRenderTarget===!0?V(S):D(S))}m.clear(),d.clear()}function J(R){let S=n.get(R);if(S.__webglInit===void 0)return;let X=R.source,ae=f.get(X);if(ae){let se=ae[S.__cacheKey];se.usedTimes--,se.usedTimes===0&&k(R),Object.keys(ae).length===0&&f.delete(X)}n.remove(R)}function k(R){let S=n.get(R);i.deleteTexture(S.__webglTexture);let X=R.source,ae=f.get(X);delete ae[S.__cacheKey],o.memory.textures--}function ie(R){let S=n.get(R);S.__depthDisposeCallback&&S.__depthDisposeCallback();let X=R.depthTexture;if(X&&X.renderTarget===R&&D(X),R.isWebGLCubeRenderTarget)for(let se=0;se<6;se++){if(Array.isArray(S.__webglFramebuffer[se]))for(let ge=0;ge<S.__webglFramebuffer[se].length;ge++)i.deleteFramebuffer(S.__webglFramebuffer[se][ge]);else i.deleteFramebuffer(S.__webglFramebuffer[se]);S.__webglDepthbuffer&&i.deleteRenderbuffer(S.__webglDepthbuffer[se])}else{if(Array.isArray(S.__webglFramebuffer))for(let se=0;se<S.__webglFramebuffer.length;se++)i.deleteFramebuffer(S.__webglFramebuffer[se]);else i.deleteFramebuffer(S.__webglFramebuffer);if(S.__webglDepthbuffer&&i.deleteRenderbuffer(S.__webglDepthbuffer),S.__webglMultisampledFramebuffer&&i.deleteFramebuffer(S.__webglMultisampledFramebuffer),S.__webglColorRenderbuffer)for(let se=0;se<S.__webglColorRenderbuffer.length;se++)S.__webglColorRenderbuffer[se]&&i.deleteRenderbuffer(S.__webglColorRenderbuffer[se]);S.__webglDepthRenderbuffer&&i.deleteRenderbuffer(S.__webglDepthRenderbuffer)}let ae=R.textures;for(let se=0,ge=ae.length;se<ge;se++){let ye=n.get(ae[se]);ye.__webglTexture&&(i.deleteTexture(ye.__webglTexture),o.memory.textures--),n.remove(ae[se])}n.remove(R)}let Z=0;function Q(){Z=0}function he(){return Z}function ce(R){Z=R}function fe(){let R=Z;return R>=s.maxTextures&&Qe("WebGLTextures: Trying to use "+(R+1)+" texture units while this GPU supports only "+s.maxTextures),Z+=1,R}function j(R){let S=[];return S.push(R.wrapS),S.push(R.wrapT),S.push(R.wrapR||0),S.push(R.magFilter),S.push(R.minFilter),S.push(R.anisotropy),S.push(R.internalFormat),S.push(R.format),S.push(R.type),S.push(R.generateMipmaps),S.push(R.mipmapsAutoUpdate),S.push(R.premultiplyAlpha),S.push(R.flipY),S.push(R.unpackAlignment),S.push(R.colorSpace),S.join()}function me(R,S){let X=n.get(R);if(R.isVideoTexture&&Dt(R),R.isRenderTargetTexture===!1&&R.isExternalTexture!==!0&&R.version>0&&X.__version!==R.version){let ae=R.image;if(ae===null)Qe("WebGLRenderer: Texture marked for update but no image data found.");else if(ae.complete===!1)Qe("WebGLRenderer: Texture marked for update but image is incomplete");else{Et(X,R,S);return}}else R.isExternalTexture&&(X.__webglTexture=R.sourceTexture?R.sourceTexture:null);t.bindTexture(i.TEXTURE_2D,X.__webglTexture,i.TEXTURE0+S)}function xe(R,S){let X=n.get(R);if(R.isRenderTargetTexture===!1&&R.version>0&&X.__version!==R.version){Et(X,R,S);return}else R.isExternalTexture&&(X.__webglTexture=R.sourceTexture?R.sourceTexture:null);t.bindTexture(i.TEXTURE_2D_ARRAY,X.__webglTexture,i.TEXTURE0+S)}function Te(R,S){let X=n.get(R);if(R.isRenderTargetTexture===!1&&R.version>0&&X.__version!==R.version){Et(X,R,S);return}t.bindTexture(i.TEXTURE_3D,X.__webglTexture,i.TEXTURE0+S)}function be(R,S){let X=n.get(R);if(R.version>0&&X.__version!==R.version){xn(X,R,S);return}t.bindTexture(i.TEXTURE_CUBE_MAP,X.__webglTexture,i.TEXTURE0+S)}let Ge={[dr]:i.REPEAT,[qi]:i.CLAMP_TO_EDGE,[uc]:i.MIRRORED_REPEAT},it={[$t]:i.NEAREST,[Oc]:i.NEAREST_MIPMAP_NEAREST,[Kd]:i.NEAREST_MIPMAP_LINEAR,[wn]:i.LINEAR,[Yg]:i.LINEAR_MIPMAP_NEAREST,[vs]:i.LINEAR_MIPMAP_LINEAR},ke={[Kg]:i.NEVER,[af]:i.ALWAYS,[jg]:i.LESS,[Ua]:i.LEQUAL,[Qg]:i.EQUAL,[of]:i.GEQUAL,[e0]:i.GREATER,[t0]:i.NOTEQUAL};function lt(R,S){let X=S.magFilter,ae=S.minFilter;if(S.type===zn&&S.format!==$i&&S.format!==es&&e.has("OES_texture_float_linear")===!1&&((X!==$t||ae!==$t&&ae!==Oc)&&Yi("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),X=$t,ae=ae!==$t&&ae!==wn&&S.mipmaps.length>0?Oc:$t),i.texParameteri(R,i.TEXTURE_WRAP_S,Ge[S.wrapS]),i.texParameteri(R,i.TEXTURE_WRAP_T,Ge[S.wrapT]),(R===i.TEXTURE_3D||R===i.TEXTURE_2D_ARRAY)&&i.texParameteri(R,i.TEXTURE_WRAP_R,Ge[S.wrapR]),i.texParameteri(R,i.TEXTURE_MAG_FILTER,it[X]),i.texParameteri(R,i.TEXTURE_MIN_FILTER,it[ae]),S.compareFunction&&(i.texParameteri(R,i.TEXTURE_COMPARE_MODE,i.COMPARE_REF_TO_TEXTURE),i.texParameteri(R,i.TEXTURE_COMPARE_FUNC,ke[S.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(S.magFilter===$t||S.minFilter!==Kd&&S.minFilter!==vs||S.type===zn&&e.has("OES_texture_float_linear")===!1)return;if(S.anisotropy>1||n.get(S).__currentAnisotropy){let se=e.get("EXT_texture_filter_anisotropic");i.texParameterf(R,se.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(S.anisotropy,s.getMaxAnisotropy())),n.get(S).__currentAnisotropy=S.anisotropy}}}function ht(R,S){let X=!1;R.__webglInit===void 0&&(R.__webglInit=!0,S.addEventListener("dispose",N),O(S));let ae=S.source,se=f.get(ae);se===void 0&&(se={},f.set(ae,se));let ge=j(S);if(ge!==R.__cacheKey){se[ge]===void 0&&(se[ge]={texture:i.createTexture(),usedTimes:0},o.memory.textures++,X=!0),se[ge].usedTimes++;let ye=se[R.__cacheKey];ye!==void 0&&(se[R.__cacheKey].usedTimes--,ye.usedTimes===0&&k(S)),R.__cacheKey=ge,R.__webglTexture=se[ge].texture}return X}function tt(R,S,X){return Math.floor(Math.floor(R/X)/S)}function Xt(R,S,X,ae){let ge=R.updateRanges;if(ge.length===0)t.texSubImage2D(i.TEXTURE_2D,0,0,0,S.width,S.height,X,ae,S.data);else{ge.sort((De,F)=>De.start-F.start);let ye=0;for(let De=1;De<ge.length;De++){let F=ge[ye],te=ge[De],le=F.start+F.count,pe=tt(te.start,S.width,4),Ee=tt(F.start,S.width,4);te.start<=le+1&&pe===Ee&&tt(te.start+te.count-1,S.width,4)===pe?F.count=Math.max(F.count,te.start+te.count-F.start):(++ye,ge[ye]=te)}ge.length=ye+1;let ee=t.getParameter(i.UNPACK_ROW_LENGTH),ne=t.getParameter(i.UNPACK_SKIP_PIXELS),de=t.getParameter(i.UNPACK_SKIP_ROWS);t.pixelStorei(i.UNPACK_ROW_LENGTH,S.width);for(let De=0,F=ge.length;De<F;De++){let te=ge[De],le=Math.floor(te.start/4),pe=Math.ceil(te.count/4),Ee=le%S.width,Re=Math.floor(le/S.width),He=pe,re=1;t.pixelStorei(i.UNPACK_SKIP_PIXELS,Ee),t.pixelStorei(i.UNPACK_SKIP_ROWS,Re),t.texSubImage2D(i.TEXTURE_2D,0,Ee,Re,He,re,X,ae,S.data)}R.clearUpdateRanges(),t.pixelStorei(i.UNPACK_ROW_LENGTH,ee),t.pixelStorei(i.UNPACK_SKIP_PIXELS,ne),t.pixelStorei(i.UNPACK_SKIP_ROWS,de)}}function Et(R,S,X){let ae=i.TEXTURE_2D;(S.isDataArrayTexture||S.isCompressedArrayTexture)&&(ae=i.TEXTURE_2D_ARRAY),S.isData3DTexture&&(ae=i.TEXTURE_3D);let se=ht(R,S),ge=S.source;t.bindTexture(ae,R.__webglTexture,i.TEXTURE0+X);let ye=n.get(ge);if(ge.version!==ye.__version||se===!0){if(t.activeTexture(i.TEXTURE0+X),(typeof ImageBitmap<"u"&&S.image instanceof ImageBitmap)===!1){let re=mt.getPrimaries(mt.workingColorSpace),Ye=S.colorSpace===bs?null:mt.getPrimaries(S.colorSpace),Ue=S.colorSpace===bs||re===Ye?i.NONE:i.BROWSER_DEFAULT_WEBGL;t.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,S.flipY),t.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,S.premultiplyAlpha),t.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,Ue)}t.pixelStorei(i.UNPACK_ALIGNMENT,S.unpackAlignment);let ne=b(S.image,!1,s.maxTextureSize);ne=ze(S,ne);let de=r.convert(S.format,S.colorSpace),De=r.convert(S.type),F=v(S.internalFormat,de,De,S.normalized,S.colorSpace,S.isVideoTexture);lt(ae,S);let te,le=S.mipmaps,pe=S.isVideoTexture!==!0,Ee=ye.__version===void 0||se===!0,Re=ge.dataReady,He=A(S,ne);if(S.isDepthTexture)F=x(S.format===es,S.type),Ee&&(pe?t.texStorage2D(i.TEXTURE_2D,1,F,ne.width,ne.height):t.texImage2D(i.TEXTURE_2D,0,F,ne.width,ne.height,0,de,De,null));else if(S.isDataTexture)if(le.length>0){pe&&Ee&&t.texStorage2D(i.TEXTURE_2D,He,F,le[0].width,le[0].height);for(let re=0,Ye=le.length;re<Ye;re++)te=le[re],pe?Re&&t.texSubImage2D(i.TEXTURE_2D,re,0,0,te.width,te.height,de,De,te.data):t.texImage2D(i.TEXTURE_2D,re,F,te.width,te.height,0,de,De,te.data);S.generateMipmaps=!1}else pe?(Ee&&t.texStorage2D(i.TEXTURE_2D,He,F,ne.width,ne.height),Re&&Xt(S,ne,de,De)):t.texImage2D(i.TEXTURE_2D,0,F,ne.width,ne.height,0,de,De,ne.data);else if(S.isCompressedTexture)if(S.isCompressedArrayTexture){pe&&Ee&&t.texStorage3D(i.TEXTURE_2D_ARRAY,He,F,le[0].width,le[0].height,ne.depth);for(let re=0,Ye=le.length;re<Ye;re++)if(te=le[re],S.format!==ni)if(de!==null)if(pe){if(Re)if(S.layerUpdates.size>0){let Ue=df(te.width,te.height,S.format,S.type);for(let we of S.layerUpdates){let qe=te.data.subarray(we*Ue/te.data.BYTES_PER_ELEMENT,(we+1)*Ue/te.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,re,0,0,we,te.width,te.height,1,de,qe)}}else t.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,re,0,0,0,te.width,te.height,ne.depth,de,te.data)}else t.compressedTexImage3D(i.TEXTURE_2D_ARRAY,re,F,te.width,te.height,ne.depth,0,te.data,0,0);else Qe("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else pe?Re&&t.texSubImage3D(i.TEXTURE_2D_ARRAY,re,0,0,0,te.width,te.height,ne.depth,de,De,te.data):t.texImage3D(i.TEXTURE_2D_ARRAY,re,F,te.width,te.height,ne.depth,0,de,De,te.data);S.layerUpdates.size>0&&S.clearLayerUpdates()}else{pe&&Ee&&t.texStorage2D(i.TEXTURE_2D,He,F,le[0].width,le[0].height);for(let re=0,Ye=le.length;re<Ye;re++)te=le[re],S.format!==ni?de!==null?pe?Re&&t.compressedTexSubImage2D(i.TEXTURE_2D,re,0,0,te.width,te.height,de,te.data):t.compressedTexImage2D(i.TEXTURE_2D,re,F,te.width,te.height,0,te.data):Qe("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):pe?Re&&t.texSubImage2D(i.TEXTURE_2D,re,0,0,te.width,te.height,de,De,te.data):t.texImage2D(i.TEXTURE_2D,re,F,te.width,te.height,0,de,De,te.data)}else if(S.isDataArrayTexture)if(pe){if(Ee&&t.texStorage3D(i.TEXTURE_2D_ARRAY,He,F,ne.width,ne.height,ne.depth),Re)if(S.layerUpdates.size>0){let re=df(ne.width,ne.height,S.format,S.type);for(let Ye of S.layerUpdates){let Ue=ne.data.subarray(Ye*re/ne.data.BYTES_PER_ELEMENT,(Ye+1)*re/ne.data.BYTES_PER_ELEMENT);t.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,Ye,ne.width,ne.height,1,de,De,Ue)}S.clearLayerUpdates()}else t.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,0,ne.width,ne.height,ne.depth,de,De,ne.data)}else t.texImage3D(i.TEXTURE_2D_ARRAY,0,F,ne.width,ne.height,ne.depth,0,de,De,ne.data);else if(S.isData3DTexture)pe?(Ee&&t.texStorage3D(i.TEXTURE_3D,He,F,ne.width,ne.height,ne.depth),Re&&t.texSubImage3D(i.TEXTURE_3D,0,0,0,0,ne.width,ne.height,ne.depth,de,De,ne.data)):t.texImage3D(i.TEXTURE_3D,0,F,ne.width,ne.height,ne.depth,0,de,De,ne.data);else if(S.isFramebufferTexture){if(Ee)if(pe)t.texStorage2D(i.TEXTURE_2D,He,F,ne.width,ne.height);else{let re=ne.width,Ye=ne.height;for(let Ue=0;Ue<He;Ue++)t.texImage2D(i.TEXTURE_2D,Ue,F,re,Ye,0,de,De,null),re>>=1,Ye>>=1}}else if(S.isHTMLTexture){if(typeof i.texElementSubImage2D=="function"){let re=i.canvas;if(re.getAttribute("content")!=="drawable"&&re.setAttribute("content","drawable"),ne.hasAttribute("drawable")||ne.setAttribute("drawable",""),ne.parentNode!==re){re.appendChild(ne),d.add(S),re.onpaint=qe=>{let Ft=qe.changedElements;for(let _n of d)Ft.includes(_n.image)&&(_n.needsUpdate=!0)},re.requestPaint();return}let Ye;try{Ye=re.getElementImageDefaultSize(ne)}catch(qe){if(qe.name!=="InvalidStateError")throw qe;re.requestPaint();return}let Ue=Math.ceil(Ye.width),we=Math.ceil(Ye.height);if(Ue===0||we===0)return;(Ee||R.__width!==Ue||R.__height!==we)&&(t.texImage2D(i.TEXTURE_2D,0,i.RGBA8,Ue,we,0,i.RGBA,i.UNSIGNED_BYTE,null),R.__width=Ue,R.__height=we),i.texElementSubImage2D(i.TEXTURE_2D,0,0,0,ne,{width:Ue,height:we}),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_MIN_FILTER,i.LINEAR),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_S,i.CLAMP_TO_EDGE),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_T,i.CLAMP_TO_EDGE)}}else if(le.length>0){if(pe&&Ee){let re=Xe(le[0]);t.texStorage2D(i.TEXTURE_2D,He,F,re.width,re.height)}for(let re=0,Ye=le.length;re<Ye;re++)te=le[re],pe?Re&&t.texSubImage2D(i.TEXTURE_2D,re,0,0,de,De,te):t.texImage2D(i.TEXTURE_2D,re,F,de,De,te);S.generateMipmaps=!1}else if(pe){if(Ee){let re=Xe(ne);t.texStorage2D(i.TEXTURE_2D,He,F,re.width,re.height)}Re&&t.texSubImage2D(i.TEXTURE_2D,0,0,0,de,De,ne)}else t.texImage2D(i.TEXTURE_2D,0,F,de,De,ne);E(S)&&S.mipmapsAutoUpdate===!0&&T(ae),ye.__version=ge.version,S.onUpdate&&S.onUpdate(S)}R.__version=S.version}function xn(R,S,X){if(S.image.length!==6)return;let ae=ht(R,S),se=S.source;t.bindTexture(i.TEXTURE_CUBE_MAP,R.__webglTexture,i.TEXTURE0+X);let ge=n.get(se);if(se.version!==ge.__version||ae===!0){t.activeTexture(i.TEXTURE0+X);let ye=mt.getPrimaries(mt.workingColorSpace),ee=S.colorSpace===bs?null:mt.getPrimaries(S.colorSpace),ne=S.colorSpace===bs||ye===ee?i.NONE:i.BROWSER_DEFAULT_WEBGL;t.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,S.flipY),t.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,S.premultiplyAlpha),t.pixelStorei(i.UNPACK_ALIGNMENT,S.unpackAlignment),t.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,ne);let de=S.isCompressedTexture||S.image[0].isCompressedTexture,De=S.image[0]&&S.image[0].isDataTexture,F=[];for(let we=0;we<6;we++)!de&&!De?F[we]=b(S.image[we],!0,s.maxCubemapSize):F[we]=De?S.image[we].image:S.image[we],F[we]=ze(S,F[we]);let te=F[0],le=r.convert(S.format,S.colorSpace),pe=r.convert(S.type),Ee=v(S.internalFormat,le,pe,S.normalized,S.colorSpace),Re=S.isVideoTexture!==!0,He=ge.__version===void 0||ae===!0,re=se.dataReady,Ye=A(S,te);lt(i.TEXTURE_CUBE_MAP,S);let Ue;if(S.isDepthTexture){if(Ee=x(S.format===es,S.type),He)if(Re)t.texStorage2D(i.TEXTURE_CUBE_MAP,1,Ee,te.width,te.height);else for(let we=0;we<6;we++)t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+we,0,Ee,te.width,te.height,0,le,pe,null)}else if(de){Re&&He&&t.texStorage2D(i.TEXTURE_CUBE_MAP,Ye,Ee,te.width,te.height);for(let we=0;we<6;we++){Ue=F[we].mipmaps;for(let qe=0;qe<Ue.length;qe++){let Ft=Ue[qe];S.format!==ni?le!==null?Re?re&&t.compressedTexSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+we,qe,0,0,Ft.width,Ft.height,le,Ft.data):t.compressedTexImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+we,qe,Ee,Ft.width,Ft.height,0,Ft.data):Qe("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):Re?re&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+we,qe,0,0,Ft.width,Ft.height,le,pe,Ft.data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+we,qe,Ee,Ft.width,Ft.height,0,le,pe,Ft.data)}}}else{if(Ue=S.mipmaps,Re&&He){Ue.length>0&&Ye++;let we=Xe(F[0]);t.texStorage2D(i.TEXTURE_CUBE_MAP,Ye,Ee,we.width,we.height)}for(let we=0;we<6;we++)if(De){Re?re&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+we,0,0,0,F[we].width,F[we].height,le,pe,F[we].data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+we,0,Ee,F[we].width,F[we].height,0,le,pe,F[we].data);for(let qe=0;qe<Ue.length;qe++){let _n=Ue[qe].image[we].image;Re?re&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+we,qe+1,0,0,_n.width,_n.height,le,pe,_n.data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+we,qe+1,Ee,_n.width,_n.height,0,le,pe,_n.data)}}else{Re?re&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+we,0,0,0,le,pe,F[we]):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+we,0,Ee,le,pe,F[we]);for(let qe=0;qe<Ue.length;qe++){let Ft=Ue[qe];Re?re&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+we,qe+1,0,0,le,pe,Ft.image[we]):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+we,qe+1,Ee,le,pe,Ft.image[we])}}}E(S)&&S.mipmapsAutoUpdate===!0&&T(i.TEXTURE_CUBE_MAP),ge.__version=se.version,S.onUpdate&&S.onUpdate(S)}R.__version=S.version}function Rt(R,S,X,ae,se,ge){let ye=r.convert(X.format,X.colorSpace),ee=r.convert(X.type),ne=v(X.internalFormat,ye,ee,X.normalized,X.colorSpace),de=n.get(S),De=n.get(X);if(De.__renderTarget=S,!de.__hasExternalTextures){let F=Math.max(1,S.width>>ge),te=Math.max(1,S.height>>ge);se===i.TEXTURE_3D||se===i.TEXTURE_2D_ARRAY?t.texImage3D(se,ge,ne,F,te,S.depth,0,ye,ee,null):t.texImage2D(se,ge,ne,F,te,0,ye,ee,null)}t.bindFramebuffer(i.FRAMEBUFFER,R),_e(S)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,ae,se,De.__webglTexture,0,st(S)):(se===i.TEXTURE_2D||se>=i.TEXTURE_CUBE_MAP_POSITIVE_X&&se<=i.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&i.framebufferTexture2D(i.FRAMEBUFFER,ae,se,De.__webglTexture,ge),t.bindFramebuffer(i.FRAMEBUFFER,null)}function un(R,S,X){if(i.bindRenderbuffer(i.RENDERBUFFER,R),S.depthBuffer){let ae=S.depthTexture,se=ae&&ae.isDepthTexture?ae.type:null,ge=x(S.stencilBuffer,se),ye=S.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;_e(S)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,st(S),ge,S.width,S.height):X?i.renderbufferStorageMultisample(i.RENDERBUFFER,st(S),ge,S.width,S.height):i.renderbufferStorage(i.RENDERBUFFER,ge,S.width,S.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,ye,i.RENDERBUFFER,R)}else{let ae=S.textures;for(let se=0;se<ae.length;se++){let ge=ae[se],ye=r.convert(ge.format,ge.colorSpace),ee=r.convert(ge.type),ne=v(ge.internalFormat,ye,ee,ge.normalized,ge.colorSpace);_e(S)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,st(S),ne,S.width,S.height):X?i.renderbufferStorageMultisample(i.RENDERBUFFER,st(S),ne,S.width,S.height):i.renderbufferStorage(i.RENDERBUFFER,ne,S.width,S.height)}}i.bindRenderbuffer(i.RENDERBUFFER,null)}function _t(R,S,X){let ae=S.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(i.FRAMEBUFFER,R),!(S.depthTexture&&S.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let se=n.get(S.depthTexture);se.__renderTarget=S;let ge=ae?S.depthTexture.image[0]:S.depthTexture.image;(!se.__webglTexture||ge.width!==S.width||ge.height!==S.height)&&(ge.width=S.width,ge.height=S.height,S.depthTexture.needsUpdate=!0),ae?be(S.depthTexture,0):me(S.depthTexture,0);let ye=se.__webglTexture,ee=st(S),ne=ae?i.TEXTURE_CUBE_MAP_POSITIVE_X+X:i.TEXTURE_2D,de=S.depthTexture.format===es?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;if(S.depthTexture.format===$i)_e(S)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,de,ne,ye,0,ee):i.framebufferTexture2D(i.FRAMEBUFFER,de,ne,ye,0);else if(S.depthTexture.format===es)_e(S)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,de,ne,ye,0,ee):i.framebufferTexture2D(i.FRAMEBUFFER,de,ne,ye,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function sn(R){let S=n.get(R),X=R.isWebGLCubeRenderTarget===!0;if(S.__boundDepthTexture!==R.depthTexture){let ae=R.depthTexture;if(S.__depthDisposeCallback&&S.__depthDisposeCallback(),ae){let se=()=>{delete S.__boundDepthTexture,delete S.__depthDisposeCallback,ae.removeEventListener("dispose",se)};ae.addEventListener("dispose",se),S.__depthDisposeCallback=se}S.__boundDepthTexture=ae}if(R.depthTexture&&!S.__autoAllocateDepthBuffer)if(X)for(let ae=0;ae<6;ae++)_t(S.__webglFramebuffer[ae],R,ae);else R.texture.mipmaps.length>0?_t(S.__webglFramebuffer[0],R,0):_t(S.__webglFramebuffer,R,0);else if(X){S.__webglDepthbuffer=[];for(let ae=0;ae<6;ae++)if(t.bindFramebuffer(i.FRAMEBUFFER,S.__webglFramebuffer[ae]),S.__webglDepthbuffer[ae]===void 0)S.__webglDepthbuffer[ae]=i.createRenderbuffer(),un(S.__webglDepthbuffer[ae],R,!1);else{let se=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,ge=S.__webglDepthbuffer[ae];i.bindRenderbuffer(i.RENDERBUFFER,ge),i.framebufferRenderbuffer(i.FRAMEBUFFER,se,i.RENDERBUFFER,ge)}}else if(R.texture.mipmaps.length>0?t.bindFramebuffer(i.FRAMEBUFFER,S.__webglFramebuffer[0]):t.bindFramebuffer(i.FRAMEBUFFER,S.__webglFramebuffer),S.__webglDepthbuffer===void 0)S.__webglDepthbuffer=i.createRenderbuffer(),un(S.__webglDepthbuffer,R,!1);else{let se=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,ge=S.__webglDepthbuffer;i.bindRenderbuffer(i.RENDERBUFFER,ge),i.framebufferRenderbuffer(i.FRAMEBUFFER,se,i.RENDERBUFFER,ge)}t.bindFramebuffer(i.FRAMEBUFFER,null)}function Zt(R,S,X){let ae=n.get(R);S!==void 0&&Rt(ae.__webglFramebuffer,R,R.texture,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,0),X!==void 0&&sn(R)}function rn(R){let S=R.texture,X=n.get(R),ae=n.get(S);R.addEventListener("dispose",W),O(R);let se=R.textures,ge=R.isWebGLCubeRenderTarget===!0,ye=se.length>1;if(ye||(ae.__webglTexture===void 0&&(ae.__webglTexture=i.createTexture()),ae.__version=S.version,o.memory.textures++),ge){X.__webglFramebuffer=[];for(let ee=0;ee<6;ee++)if(S.mipmaps.length>0){X.__webglFramebuffer[ee]=[];for(let ne=0;ne<S.mipmaps.length;ne++)X.__webglFramebuffer[ee][ne]=i.createFramebuffer()}else X.__webglFramebuffer[ee]=i.createFramebuffer()}else{if(S.mipmaps.length>0){X.__webglFramebuffer=[];for(let ee=0;ee<S.mipmaps.length;ee++)X.__webglFramebuffer[ee]=i.createFramebuffer()}else X.__webglFramebuffer=i.createFramebuffer();if(ye)for(let ee=0,ne=se.length;ee<ne;ee++){let de=n.get(se[ee]);de.__webglTexture===void 0&&(de.__webglTexture=i.createTexture(),o.memory.textures++)}if(R.samples>0&&_e(R)===!1){X.__webglMultisampledFramebuffer=i.createFramebuffer(),X.__webglColorRenderbuffer=[],t.bindFramebuffer(i.FRAMEBUFFER,X.__webglMultisampledFramebuffer);for(let ee=0;ee<se.length;ee++){let ne=se[ee];X.__webglColorRenderbuffer[ee]=i.createRenderbuffer(),i.bindRenderbuffer(i.RENDERBUFFER,X.__webglColorRenderbuffer[ee]);let de=r.convert(ne.format,ne.colorSpace),De=r.convert(ne.type),F=v(ne.internalFormat,de,De,ne.normalized,ne.colorSpace,R.isXRRenderTarget===!0),te=st(R);i.renderbufferStorageMultisample(i.RENDERBUFFER,te,F,R.width,R.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+ee,i.RENDERBUFFER,X.__webglColorRenderbuffer[ee])}i.bindRenderbuffer(i.RENDERBUFFER,null),R.depthBuffer&&(X.__webglDepthRenderbuffer=i.createRenderbuffer(),un(X.__webglDepthRenderbuffer,R,!0)),t.bindFramebuffer(i.FRAMEBUFFER,null)}}if(ge){t.bindTexture(i.TEXTURE_CUBE_MAP,ae.__webglTexture),lt(i.TEXTURE_CUBE_MAP,S);for(let ee=0;ee<6;ee++)if(S.mipmaps.length>0)for(let ne=0;ne<S.mipmaps.length;ne++)Rt(X.__webglFramebuffer[ee][ne],R,S,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+ee,ne);else Rt(X.__webglFramebuffer[ee],R,S,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+ee,0);E(S)?T(i.TEXTURE_CUBE_MAP):S.mipmaps.length>0&&i.texParameteri(i.TEXTURE_CUBE_MAP,i.TEXTURE_MAX_LEVEL,S.mipmaps.length-1),t.unbindTexture()}else if(ye){for(let ee=0,ne=se.length;ee<ne;ee++){let de=se[ee],De=n.get(de),F=i.TEXTURE_2D;(R.isWebGL3DRenderTarget||R.isWebGLArrayRenderTarget)&&(F=R.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),t.bindTexture(F,De.__webglTexture),lt(F,de),Rt(X.__webglFramebuffer,R,de,i.COLOR_ATTACHMENT0+ee,F,0),E(de)&&T(F)}t.unbindTexture()}else{let ee=i.TEXTURE_2D;if((R.isWebGL3DRenderTarget||R.isWebGLArrayRenderTarget)&&(ee=R.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),t.bindTexture(ee,ae.__webglTexture),lt(ee,S),S.mipmaps.length>0)for(let ne=0;ne<S.mipmaps.length;ne++)Rt(X.__webglFramebuffer[ne],R,S,i.COLOR_ATTACHMENT0,ee,ne);else Rt(X.__webglFramebuffer,R,S,i.COLOR_ATTACHMENT0,ee,0);E(S)?T(ee):S.mipmaps.length>0&&i.texParameteri(ee,i.TEXTURE_MAX_LEVEL,S.mipmaps.length-1),t.unbindTexture()}R.depthBuffer&&sn(R)}function U(R){let S=R.textures;for(let X=0,ae=S.length;X<ae;X++){let se=S[X];if(E(se)&&se.mipmapsAutoUpdate===!0){let ge=P(R),ye=n.get(se).__webglTexture;t.bindTexture(ge,ye),T(ge),t.unbindTexture()}}}let Ae=[];function Ze(R){if(R.samples>0){if(_e(R)===!1){let S=R.textures,X=R.width,ae=R.height,se=i.COLOR_BUFFER_BIT,ge=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,ye=n.get(R),ee=S.length>1;if(ee)for(let de=0;de<S.length;de++)t.bindFramebuffer(i.FRAMEBUFFER,ye.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+de,i.RENDERBUFFER,null),t.bindFramebuffer(i.FRAMEBUFFER,ye.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+de,i.TEXTURE_2D,null,0);t.bindFramebuffer(i.READ_FRAMEBUFFER,ye.__webglMultisampledFramebuffer),R.texture.mipmaps.length>0?t.bindFramebuffer(i.DRAW_FRAMEBUFFER,ye.__webglFramebuffer[0]):t.bindFramebuffer(i.DRAW_FRAMEBUFFER,ye.__webglFramebuffer);for(let de=0;de<S.length;de++){if(R.resolveDepthBuffer&&(R.depthBuffer&&(se|=i.DEPTH_BUFFER_BIT),R.stencilBuffer&&R.resolveStencilBuffer&&(se|=i.STENCIL_BUFFER_BIT)),ee){i.framebufferRenderbuffer(i.READ_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.RENDERBUFFER,ye.__webglColorRenderbuffer[de]);let De=n.get(S[de]).__webglTexture;i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,De,0)}i.blitFramebuffer(0,0,X,ae,0,0,X,ae,se,i.NEAREST),l===!0&&(Ae.length=0,Ae.push(i.COLOR_ATTACHMENT0+de),R.depthBuffer&&R.storeMultisampledDepthBuffer===!1&&Ae.push(ge),i.invalidateFramebuffer(i.READ_FRAMEBUFFER,Ae))}if(t.bindFramebuffer(i.READ_FRAMEBUFFER,null),t.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),ee)for(let de=0;de<S.length;de++){t.bindFramebuffer(i.FRAMEBUFFER,ye.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+de,i.RENDERBUFFER,ye.__webglColorRenderbuffer[de]);let De=n.get(S[de]).__webglTexture;t.bindFramebuffer(i.FRAMEBUFFER,ye.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+de,i.TEXTURE_2D,De,0)}t.bindFramebuffer(i.DRAW_FRAMEBUFFER,ye.__webglMultisampledFramebuffer)}else if(R.depthBuffer&&R.storeMultisampledDepthBuffer===!1&&l){let S=R.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;i.invalidateFramebuffer(i.DRAW_FRAMEBUFFER,[S])}}}function st(R){return Math.min(s.maxSamples,R.samples)}function _e(R){let S=n.get(R);return R.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&S.__useRenderToTexture!==!1}function Dt(R){let S=o.render.frame;h.get(R)!==S&&(h.set(R,S),R.update())}function ze(R,S){let X=R.colorSpace,ae=R.format,se=R.type;return R.isCompressedTexture===!0||R.isVideoTexture===!0||X!==ca&&X!==bs&&(mt.getTransfer(X)===At?(ae!==ni||se!==ti)&&Qe("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):je("WebGLTextures: Unsupported texture color space:",X)),S}function Xe(R){return typeof HTMLImageElement<"u"&&R instanceof HTMLImageElement?(c.width=R.naturalWidth||R.width,c.height=R.naturalHeight||R.height):typeof VideoFrame<"u"&&R instanceof VideoFrame?(c.width=R.displayWidth,c.height=R.displayHeight):(c.width=R.width,c.height=R.height),c}this.allocateTextureUnit=fe,this.resetTextureUnits=Q,this.getTextureUnits=he,this.setTextureUnits=ce,this.setTexture2D=me,this.setTexture2DArray=xe,this.setTexture3D=Te,this.setTextureCube=be,this.rebindTextures=Zt,this.setupRenderTarget=rn,this.updateRenderTargetMipmap=U,this.updateMultisampleRenderTarget=Ze,this.setupDepthRenderbuffer=sn,this.setupFrameBufferTexture=Rt,this.useMultisampledRTT=_e,this.dispose=H}function J1(i,e){function t(n,s=bs){let r,o=mt.getTransfer(s);if(n===ti)return i.UNSIGNED_BYTE;if(n===kc)return i.UNSIGNED_SHORT_4_4_4_4;if(n===zc)return i.UNSIGNED_SHORT_5_5_5_1;if(n===ef)return i.UNSIGNED_INT_5_9_9_9_REV;if(n===tf)return i.UNSIGNED_INT_10F_11F_11F_REV;if(n===jd)return i.BYTE;if(n===Qd)return i.SHORT;if(n===wo)return i.UNSIGNED_SHORT;if(n===Bc)return i.INT;if(n===Di)return i.UNSIGNED_INT;if(n===zn)return i.FLOAT;if(n===Fi)return i.HALF_FLOAT;if(n===nf)return i.ALPHA;if(n===sf)return i.RGB;if(n===ni)return i.RGBA;if(n===$i)return i.DEPTH_COMPONENT;if(n===es)return i.DEPTH_STENCIL;if(n===To)return i.RED;if(n===Vc)return i.RED_INTEGER;if(n===Ws)return i.RG;if(n===Gc)return i.RG_INTEGER;if(n===Hc)return i.RGBA_INTEGER;if(n===Pa||n===Ia||n===La||n===Na)if(o===At)if(r=e.get("WEBGL_compressed_texture_s3tc_srgb"),r!==null){if(n===Pa)return r.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(n===Ia)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(n===La)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(n===Na)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(r=e.get("WEBGL_compressed_texture_s3tc"),r!==null){if(n===Pa)return r.COMPRESSED_RGB_S3TC_DXT1_EXT;if(n===Ia)return r.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(n===La)return r.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(n===Na)return r.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(n===Wc||n===Xc||n===qc||n===Yc)if(r=e.get("WEBGL_compressed_texture_pvrtc"),r!==null){if(n===Wc)return r.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(n===Xc)return r.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(n===qc)return r.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(n===Yc)return r.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(n===$c||n===Zc||n===Jc||n===Kc||n===jc||n===Da||n===Qc)if(r=e.get("WEBGL_compressed_texture_etc"),r!==null){if(n===$c||n===Zc)return o===At?r.COMPRESSED_SRGB8_ETC2:r.COMPRESSED_RGB8_ETC2;if(n===Jc)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:r.COMPRESSED_RGBA8_ETC2_EAC;if(n===Kc)return r.COMPRESSED_R11_EAC;if(n===jc)return r.COMPRESSED_SIGNED_R11_EAC;if(n===Da)return r.COMPRESSED_RG11_EAC;if(n===Qc)return r.COMPRESSED_SIGNED_RG11_EAC}else return null;if(n===eh||n===th||n===nh||n===ih||n===sh||n===rh||n===oh||n===ah||n===lh||n===ch||n===hh||n===uh||n===dh||n===fh)if(r=e.get("WEBGL_compressed_texture_astc"),r!==null){if(n===eh)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:r.COMPRESSED_RGBA_ASTC_4x4_KHR;if(n===th)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:r.COMPRESSED_RGBA_ASTC_5x4_KHR;if(n===nh)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:r.COMPRESSED_RGBA_ASTC_5x5_KHR;if(n===ih)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:r.COMPRESSED_RGBA_ASTC_6x5_KHR;if(n===sh)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:r.COMPRESSED_RGBA_ASTC_6x6_KHR;if(n===rh)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:r.COMPRESSED_RGBA_ASTC_8x5_KHR;if(n===oh)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:r.COMPRESSED_RGBA_ASTC_8x6_KHR;if(n===ah)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:r.COMPRESSED_RGBA_ASTC_8x8_KHR;if(n===lh)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:r.COMPRESSED_RGBA_ASTC_10x5_KHR;if(n===ch)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:r.COMPRESSED_RGBA_ASTC_10x6_KHR;if(n===hh)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:r.COMPRESSED_RGBA_ASTC_10x8_KHR;if(n===uh)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:r.COMPRESSED_RGBA_ASTC_10x10_KHR;if(n===dh)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:r.COMPRESSED_RGBA_ASTC_12x10_KHR;if(n===fh)return o===At?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:r.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(n===ph||n===mh||n===gh)if(r=e.get("EXT_texture_compression_bptc"),r!==null){if(n===ph)return o===At?r.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:r.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(n===mh)return r.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(n===gh)return r.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(n===xh||n===_h||n===Fa||n===yh)if(r=e.get("EXT_texture_compression_rgtc"),r!==null){if(n===xh)return r.COMPRESSED_RED_RGTC1_EXT;if(n===_h)return r.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(n===Fa)return r.COMPRESSED_RED_GREEN_RGTC2_EXT;if(n===yh)return r.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return n===xr?i.UNSIGNED_INT_24_8:i[n]!==void 0?i[n]:null}return{convert:t}}var K1=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,j1=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,Sf=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let n=new Ma(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=n}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,n=new Ki({vertexShader:K1,fragmentShader:j1,uniforms:{depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new mi(new wa(20,20),n)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},Mf=class extends Zi{constructor(e,t){super();let n=this,s=null,r=1,o=null,a="local-floor",l=1,c=null,h=null,d=null,u=null,f=null,m=null,y=typeof XRWebGLBinding<"u",p=new Sf,g={},b=t.getContextAttributes(),E=null,T=null,P=[],v=[],x=new xt,A=null,O=null,I=new Qn;I.viewport=new Wt;let N=new Qn;N.viewport=new Wt;let W=[I,N],D=new Dc,V=null,H=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(j){let me=P[j];return me===void 0&&(me=new mo,P[j]=me),me.getTargetRaySpace()},this.getControllerGrip=function(j){let me=P[j];return me===void 0&&(me=new mo,P[j]=me),me.getGripSpace()},this.getHand=function(j){let me=P[j];return me===void 0&&(me=new mo,P[j]=me),me.getHandSpace()};function J(j){let me=v.indexOf(j.inputSource);if(me===-1)return;let xe=P[me];xe!==void 0&&(xe.update(j.inputSource,j.frame,c||o),xe.dispatchEvent({type:j.type,data:j.inputSource}))}function k(){s.removeEventListener("select",J),s.removeEventListener("selectstart",J),s.removeEventListener("selectend",J),s.removeEventListener("squeeze",J),s.removeEventListener("squeezestart",J),s.removeEventListener("squeezeend",J),s.removeEventListener("end",k),s.removeEventListener("inputsourceschange",ie);for(let j=0;j<P.length;j++){let me=v[j];me!==null&&(v[j]=null,P[j].disconnect(me))}V=null,H=null,p.reset();for(let j in g)delete g[j];if(e.setRenderTarget(E),f=null,u=null,d=null,s=null,T=null,fe.stop(),n.isPresenting=!1,e.setPixelRatio(A),e.setSize(x.width,x.height,!1),O!==null){let j=O.camera;j.fov=O.fov,j.zoom=O.zoom,j.updateProjectionMatrix(),O=null}n.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(j){r=j,n.isPresenting===!0&&Qe("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(j){a=j,n.isPresenting===!0&&Qe("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=function(){return c||o},this.setReferenceSpace=function(j){c=j},this.getBaseLayer=function(){return u!==null?u:f},this.getBinding=function(){return d===null&&y&&(d=new XRWebGLBinding(s,t)),d},this.getFrame=function(){return m},this.getSession=function(){return s},this.setSession=async function(j){if(s=j,s!==null){if(E=e.getRenderTarget(),s.addEventListener("select",J),s.addEventListener("selectstart",J),s.addEventListener("selectend",J),s.addEventListener("squeeze",J),s.addEventListener("squeezestart",J),s.addEventListener("squeezeend",J),s.addEventListener("end",k),s.addEventListener("inputsourceschange",ie),b.xrCompatible!==!0&&await t.makeXRCompatible(),A=e.getPixelRatio(),e.getSize(x),y&&"createProjectionLayer"in XRWebGLBinding.prototype){let xe=null,Te=null,be=null;b.depth&&(be=b.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,xe=b.stencil?es:$i,Te=b.stencil?xr:Di);let Ge={colorFormat:t.RGBA8,depthFormat:be,scaleFactor:r};d=this.getBinding(),u=d.createProjectionLayer(Ge),s.updateRenderState({layers:[u]}),e.setPixelRatio(1),e.setSize(u.textureWidth,u.textureHeight,!1),T=new En(u.textureWidth,u.textureHeight,{format:ni,type:ti,depthTexture:new Ni(u.textureWidth,u.textureHeight,Te,void 0,void 0,void 0,void 0,void 0,void 0,xe),stencilBuffer:b.stencil,colorSpace:e.outputColorSpace,samples:b.antialias?4:0,resolveDepthBuffer:u.ignoreDepthValues===!1,resolveStencilBuffer:u.ignoreDepthValues===!1,storeMultisampledDepthBuffer:u.ignoreDepthValues===!1,storeMultisampledStencilBuffer:u.ignoreDepthValues===!1})}else{let xe={antialias:b.antialias,alpha:!0,depth:b.depth,stencil:b.stencil,framebufferScaleFactor:r};f=new XRWebGLLayer(s,t,xe),s.updateRenderState({baseLayer:f}),e.setPixelRatio(1),e.setSize(f.framebufferWidth,f.framebufferHeight,!1),T=new En(f.framebufferWidth,f.framebufferHeight,{format:ni,type:ti,colorSpace:e.outputColorSpace,stencilBuffer:b.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}T.isXRRenderTarget=!0,this.setFoveation(l),c=null,o=await s.requestReferenceSpace(a),fe.setContext(s),fe.start(),n.isPresenting=!0,n.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(s!==null)return s.environmentBlendMode},this.getDepthTexture=function(){return p.getDepthTexture()};function ie(j){for(let me=0;me<j.removed.length;me++){let xe=j.removed[me],Te=v.indexOf(xe);Te>=0&&(v[Te]=null,P[Te].disconnect(xe))}for(let me=0;me<j.added.length;me++){let xe=j.added[me],Te=v.indexOf(xe);if(Te===-1){for(let Ge=0;Ge<P.length;Ge++)if(Ge>=v.length){v.push(xe),Te=Ge;break}else if(v[Ge]===null){v[Ge]=xe,Te=Ge;break}if(Te===-1)break}let be=P[Te];be&&be.connect(xe)}}function Z(j,me){me===null?j.matrixWorld.copy(j.matrix):j.matrixWorld.multiplyMatrices(me.matrixWorld,j.matrix),j.matrixWorldInverse.copy(j.matrixWorld).invert()}this.updateCamera=function(j){if(s===null)return;let me=j.near,xe=j.far;p.texture!==null&&(p.depthNear>0&&(me=p.depthNear),p.depthFar>0&&(xe=p.depthFar)),D.near=N.near=I.near=me,D.far=N.far=I.far=xe,(V!==D.near||H!==D.far)&&(s.updateRenderState({depthNear:D.near,depthFar:D.far}),V=D.near,H=D.far),D.layers.mask=j.layers.mask|6,I.layers.mask=D.layers.mask&-5,N.layers.mask=D.layers.mask&-3;let Te=j.parent,be=D.cameras;Z(D,Te);for(let Ge=0;Ge<be.length;Ge++)Z(be[Ge],Te);D.projectionMatrix.copy(I.projectionMatrix),D.projectionMatrixInverse.copy(I.projectionMatrixInverse),O===null&&j.isPerspectiveCamera&&(O={camera:j,fov:j.fov,zoom:j.zoom}),Q(j,D,Te)};function Q(j,me,xe){xe===null?j.matrix.copy(me.matrixWorld):(j.matrix.copy(xe.matrixWorld),j.matrix.invert(),j.matrix.multiply(me.matrixWorld)),j.matrix.decompose(j.position,j.quaternion,j.scale),j.updateMatrixWorld(!0),j.projectionMatrix.copy(me.projectionMatrix),j.projectionMatrixInverse.copy(me.projectionMatrixInverse),j.isPerspectiveCamera&&(j.fov=fc*2*Math.atan(1/j.projectionMatrix.elements[5]),j.zoom=1)}this.getCamera=function(){return D},this.getFoveation=function(){if(!(u===null&&f===null))return l},this.setFoveation=function(j){l=j,u!==null&&(u.fixedFoveation=j),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=j)},this.hasDepthSensing=function(){return p.texture!==null},this.getDepthSensingMesh=function(){return p.getMesh(D)},this.getCameraTexture=function(j){return g[j]};let he=null;function ce(j,me){if(h=me.getViewerPose(c||o),m=me,h!==null){let xe=h.views;f!==null&&(e.setRenderTargetFramebuffer(T,f.framebuffer),e.setRenderTarget(T));let Te=!1;xe.length!==D.cameras.length&&(D.cameras.length=0,Te=!0);for(let ke=0;ke<xe.length;ke++){let lt=xe[ke],ht=null;if(f!==null)ht=f.getViewport(lt);else{let Xt=d.getViewSubImage(u,lt);ht=Xt.viewport,ke===0&&(e.setRenderTargetTextures(T,Xt.colorTexture,Xt.depthStencilTexture),e.setRenderTarget(T))}let tt=W[ke];tt===void 0&&(tt=new Qn,tt.layers.enable(ke),tt.viewport=new Wt,W[ke]=tt),tt.matrix.fromArray(lt.transform.matrix),tt.matrix.decompose(tt.position,tt.quaternion,tt.scale),tt.projectionMatrix.fromArray(lt.projectionMatrix),tt.projectionMatrixInverse.copy(tt.projectionMatrix).invert(),tt.viewport.set(ht.x,ht.y,ht.width,ht.height),ke===0&&(D.matrix.copy(tt.matrix),D.matrix.decompose(D.position,D.quaternion,D.scale)),Te===!0&&D.cameras.push(tt)}let be=s.enabledFeatures;if(be&&be.includes("depth-sensing")&&s.depthUsage=="gpu-optimized"&&y){d=n.getBinding();let ke=d.getDepthInformation(xe[0]);ke&&ke.isValid&&ke.texture&&p.init(ke,s.renderState)}if(be&&be.includes("camera-access")&&y){e.state.unbindTexture(),d=n.getBinding();for(let ke=0;ke<xe.length;ke++){let lt=xe[ke].camera;if(lt){let ht=g[lt];ht||(ht=new Ma,g[lt]=ht);let tt=d.getCameraImage(lt);ht.sourceTexture=tt}}}}for(let xe=0;xe<P.length;xe++){let Te=v[xe],be=P[xe];Te!==null&&be!==void 0&&be.update(Te,me,c||o)}he&&he(j,me),me.detectedPlanes&&n.dispatchEvent({type:"planesdetected",data:me}),m=null}let fe=new N0;fe.setAnimationLoop(ce),this.setAnimationLoop=function(j){he=j},this.dispose=function(){}}},Q1=new Lt,H0=new et;H0.set(-1,0,0,0,1,0,0,0,1);function eT(i,e){function t(p,g){p.matrixAutoUpdate===!0&&p.updateMatrix(),g.value.copy(p.matrix)}function n(p,g){g.color.getRGB(p.fogColor.value,cf(i)),g.isFog?(p.fogNear.value=g.near,p.fogFar.value=g.far):g.isFogExp2&&(p.fogDensity.value=g.density)}function s(p,g,b,E,T){g.isNodeMaterial?g.uniformsNeedUpdate=!1:g.isMeshBasicMaterial?r(p,g):g.isMeshLambertMaterial?(r(p,g),g.envMap&&(p.envMapIntensity.value=g.envMapIntensity)):g.isMeshToonMaterial?(r(p,g),d(p,g)):g.isMeshPhongMaterial?(r(p,g),h(p,g),g.envMap&&(p.envMapIntensity.value=g.envMapIntensity)):g.isMeshStandardMaterial?(r(p,g),u(p,g),g.isMeshPhysicalMaterial&&f(p,g,T)):g.isMeshMatcapMaterial?(r(p,g),m(p,g)):g.isMeshDepthMaterial?r(p,g):g.isMeshDistanceMaterial?(r(p,g),y(p,g)):g.isMeshNormalMaterial?r(p,g):g.isLineBasicMaterial?(o(p,g),g.isLineDashedMaterial&&a(p,g)):g.isPointsMaterial?l(p,g,b,E):g.isSpriteMaterial?c(p,g):g.isShadowMaterial?(p.color.value.copy(g.color),p.opacity.value=g.opacity):g.isShaderMaterial&&(g.uniformsNeedUpdate=!1)}function r(p,g){p.opacity.value=g.opacity,g.color&&p.diffuse.value.copy(g.color),g.emissive&&p.emissive.value.copy(g.emissive).multiplyScalar(g.emissiveIntensity),g.map&&(p.map.value=g.map,t(g.map,p.mapTransform)),g.alphaMap&&(p.alphaMap.value=g.alphaMap,t(g.alphaMap,p.alphaMapTransform)),g.bumpMap&&(p.bumpMap.value=g.bumpMap,t(g.bumpMap,p.bumpMapTransform),p.bumpScale.value=g.bumpScale,g.side===kn&&(p.bumpScale.value*=-1)),g.normalMap&&(p.normalMap.value=g.normalMap,t(g.normalMap,p.normalMapTransform),p.normalScale.value.copy(g.normalScale),g.side===kn&&p.normalScale.value.negate()),g.displacementMap&&(p.displacementMap.value=g.displacementMap,t(g.displacementMap,p.displacementMapTransform),p.displacementScale.value=g.displacementScale,p.displacementBias.value=g.displacementBias),g.emissiveMap&&(p.emissiveMap.value=g.emissiveMap,t(g.emissiveMap,p.emissiveMapTransform)),g.specularMap&&(p.specularMap.value=g.specularMap,t(g.specularMap,p.specularMapTransform)),g.alphaTest>0&&(p.alphaTest.value=g.alphaTest);let b=e.get(g),E=b.envMap,T=b.envMapRotation;E&&(p.envMap.value=E,p.envMapRotation.value.setFromMatrix4(Q1.makeRotationFromEuler(T)).transpose(),E.isCubeTexture&&E.isRenderTargetTexture===!1&&p.envMapRotation.value.premultiply(H0),p.reflectivity.value=g.reflectivity,p.ior.value=g.ior,p.refractionRatio.value=g.refractionRatio),g.lightMap&&(p.lightMap.value=g.lightMap,p.lightMapIntensity.value=g.lightMapIntensity,t(g.lightMap,p.lightMapTransform)),g.aoMap&&(p.aoMap.value=g.aoMap,p.aoMapIntensity.value=g.aoMapIntensity,t(g.aoMap,p.aoMapTransform))}function o(p,g){p.diffuse.value.copy(g.color),p.opacity.value=g.opacity,g.map&&(p.map.value=g.map,t(g.map,p.mapTransform))}function a(p,g){p.dashSize.value=g.dashSize,p.totalSize.value=g.dashSize+g.gapSize,p.scale.value=g.scale}function l(p,g,b,E){p.diffuse.value.copy(g.color),p.opacity.value=g.opacity,p.size.value=g.size*b,p.scale.value=E*.5,g.map&&(p.map.value=g.map,t(g.map,p.uvTransform)),g.alphaMap&&(p.alphaMap.value=g.alphaMap,t(g.alphaMap,p.alphaMapTransform)),g.alphaTest>0&&(p.alphaTest.value=g.alphaTest)}function c(p,g){p.diffuse.value.copy(g.color),p.opacity.value=g.opacity,p.rotation.value=g.rotation,g.map&&(p.map.value=g.map,t(g.map,p.mapTransform)),g.alphaMap&&(p.alphaMap.value=g.alphaMap,t(g.alphaMap,p.alphaMapTransform)),g.alphaTest>0&&(p.alphaTest.value=g.alphaTest)}function h(p,g){p.specular.value.copy(g.specular),p.shininess.value=Math.max(g.shininess,1e-4)}function d(p,g){g.gradientMap&&(p.gradientMap.value=g.gradientMap)}function u(p,g){p.metalness.value=g.metalness,g.metalnessMap&&(p.metalnessMap.value=g.metalnessMap,t(g.metalnessMap,p.metalnessMapTransform)),p.roughness.value=g.roughness,g.roughnessMap&&(p.roughnessMap.value=g.roughnessMap,t(g.roughnessMap,p.roughnessMapTransform)),g.envMap&&(p.envMapIntensity.value=g.envMapIntensity)}function f(p,g,b){p.ior.value=g.ior,g.diffuseRoughness>0&&(p.diffuseRoughness.value=g.diffuseRoughness,g.diffuseRoughnessMap&&(p.diffuseRoughnessMap.value=g.diffuseRoughnessMap,t(g.diffuseRoughnessMap,p.diffuseRoughnessMapTransform))),g.sheen>0&&(p.sheenColor.value.copy(g.sheenColor).multiplyScalar(g.sheen),p.sheenRoughness.value=g.sheenRoughness,g.sheenColorMap&&(p.sheenColorMap.value=g.sheenColorMap,t(g.sheenColorMap,p.sheenColorMapTransform)),g.sheenRoughnessMap&&(p.sheenRoughnessMap.value=g.sheenRoughnessMap,t(g.sheenRoughnessMap,p.sheenRoughnessMapTransform))),g.clearcoat>0&&(p.clearcoat.value=g.clearcoat,p.clearcoatRoughness.value=g.clearcoatRoughness,g.clearcoatMap&&(p.clearcoatMap.value=g.clearcoatMap,t(g.clearcoatMap,p.clearcoatMapTransform)),g.clearcoatRoughnessMap&&(p.clearcoatRoughnessMap.value=g.clearcoatRoughnessMap,t(g.clearcoatRoughnessMap,p.clearcoatRoughnessMapTransform)),g.clearcoatNormalMap&&(p.clearcoatNormalMap.value=g.clearcoatNormalMap,t(g.clearcoatNormalMap,p.clearcoatNormalMapTransform),p.clearcoatNormalScale.value.copy(g.clearcoatNormalScale),g.side===kn&&p.clearcoatNormalScale.value.negate())),g.dispersion>0&&(p.dispersion.value=g.dispersion),g.retroreflectivity>0&&(p.retroreflectivity.value=g.retroreflectivity),g.iridescence>0&&(p.iridescence.value=g.iridescence,p.iridescenceIOR.value=g.iridescenceIOR,p.iridescenceThicknessMinimum.value=g.iridescenceThicknessMinimum,p.iridescenceThicknessMaximum.value=g.iridescenceThicknessMaximum,g.iridescenceMap&&(p.iridescenceMap.value=g.iridescenceMap,t(g.iridescenceMap,p.iridescenceMapTransform)),g.iridescenceThicknessMap&&(p.iridescenceThicknessMap.value=g.iridescenceThicknessMap,t(g.iridescenceThicknessMap,p.iridescenceThicknessMapTransform))),g.transmission>0&&(p.transmission.value=g.transmission,p.transmissionSamplerMap.value=b.texture,p.transmissionSamplerSize.value.set(b.width,b.height),g.transmissionMap&&(p.transmissionMap.value=g.transmissionMap,t(g.transmissionMap,p.transmissionMapTransform)),p.thickness.value=g.thickness,g.thicknessMap&&(p.thicknessMap.value=g.thicknessMap,t(g.thicknessMap,p.thicknessMapTransform)),p.attenuationDistance.value=g.attenuationDistance,p.attenuationColor.value.copy(g.attenuationColor)),g.anisotropy>0&&(p.anisotropyVector.value.set(g.anisotropy*Math.cos(g.anisotropyRotation),g.anisotropy*Math.sin(g.anisotropyRotation)),g.anisotropyMap&&(p.anisotropyMap.value=g.anisotropyMap,t(g.anisotropyMap,p.anisotropyMapTransform))),p.specularIntensity.value=g.specularIntensity,p.specularColor.value.copy(g.specularColor),g.specularColorMap&&(p.specularColorMap.value=g.specularColorMap,t(g.specularColorMap,p.specularColorMapTransform)),g.specularIntensityMap&&(p.specularIntensityMap.value=g.specularIntensityMap,t(g.specularIntensityMap,p.specularIntensityMapTransform))}function m(p,g){g.matcap&&(p.matcap.value=g.matcap)}function y(p,g){let b=e.get(g).light;p.referencePosition.value.setFromMatrixPosition(b.matrixWorld),p.nearDistance.value=b.shadow.camera.near,p.farDistance.value=b.shadow.camera.far}return{refreshFogUniforms:n,refreshMaterialUniforms:s}}function tT(i,e,t,n){let s={},r={};function o(b,E){let T=E.program;n.uniformBlockBinding(b,T,s[b.id])}function a(b,E){let T=s[b.id];T===void 0&&(m(b),T=l(b),s[b.id]=T,b.addEventListener("dispose",p));let P=E.program;n.updateUBOMapping(b,P);let v=e.render.frame;r[b.id]!==v&&(c(b),r[b.id]=v)}function l(b){let E=i.createBuffer(),T=b.__size,P=b.usage;return i.bindBuffer(i.UNIFORM_BUFFER,E),i.bufferData(i.UNIFORM_BUFFER,T,P),i.bindBuffer(i.UNIFORM_BUFFER,null),E}function c(b){let E=s[b.id],T=b.uniforms,P=b.__cache;i.bindBuffer(i.UNIFORM_BUFFER,E);for(let v=0,x=T.length;v<x;v++){let A=T[v];if(Array.isArray(A))for(let O=0,I=A.length;O<I;O++)h(A[O],v,O,P);else h(A,v,0,P)}i.bindBuffer(i.UNIFORM_BUFFER,null)}function h(b,E,T,P){if(u(b,E,T,P)===!0){let v=b.__offset,x=b.value;if(Array.isArray(x)){let A=0;for(let O=0;O<x.length;O++){let I=x[O],N=y(I,!0);d(I,b.__data,A),A+=N.storage/Float32Array.BYTES_PER_ELEMENT}}else d(x,b.__data,0);i.bufferSubData(i.UNIFORM_BUFFER,v,b.__data)}}function d(b,E,T){typeof b=="number"||typeof b=="boolean"?E[T]=b:b.isMatrix3?(E[T]=b.elements[0],E[T+1]=b.elements[1],E[T+2]=b.elements[2],E[T+3]=0,E[T+4]=b.elements[3],E[T+5]=b.elements[4],E[T+6]=b.elements[5],E[T+7]=0,E[T+8]=b.elements[6],E[T+9]=b.elements[7],E[T+10]=b.elements[8],E[T+11]=0):ArrayBuffer.isView(b)?E.set(b.subarray(0,E.length-T),T):b.toArray(E,T)}function u(b,E,T,P){let v=b.value,x=E+"_"+T;if(Array.isArray(v)){P[x]===void 0&&(P[x]=[]);let A=P[x],O=!1;for(let I=0;I<v.length;I++)f(v[I],A,I)===!0&&(O=!0);return O}return f(v,P,x)}function f(b,E,T){if(E[T]===void 0)return typeof b=="number"||typeof b=="boolean"?E[T]=b:ArrayBuffer.isView(b)?E[T]=b.slice():E[T]=b.clone(),!0;{let P=E[T];if(typeof b=="number"||typeof b=="boolean"){if(P!==b)return E[T]=b,!0}else{if(ArrayBuffer.isView(b))return!0;if(P.equals(b)===!1)return P.copy(b),!0}}return!1}function m(b){let E=b.uniforms,T=0,P=16;for(let x=0,A=E.length;x<A;x++){let O=Array.isArray(E[x])?E[x]:[E[x]];for(let I=0,N=O.length;I<N;I++){let W=O[I],D=Array.isArray(W.value)?W.value:[W.value],V=Array.isArray(E[x])||Array.isArray(W.value),H=T;for(let k=0,ie=D.length;k<ie;k++){let Z=D[k],Q=y(Z,V),he=T%P,ce=he%Q.boundary,fe=he+ce;T+=ce,fe!==0&&P-fe<Q.storage&&(T+=P-fe),k===0&&(H=T),T+=Q.storage}let J=W.type==="int"?Int32Array:W.type==="uint"?Uint32Array:Float32Array;W.__data=new J((T-H)/Float32Array.BYTES_PER_ELEMENT),W.__offset=H}}let v=T%P;return v>0&&(T+=P-v),b.__size=T,b.__cache={},this}function y(b,E){let T={boundary:0,storage:0};return typeof b=="number"||typeof b=="boolean"?(T.boundary=4,T.storage=4):b.isVector2?(T.boundary=8,T.storage=8):b.isVector3||b.isColor?(T.boundary=16,T.storage=12):b.isVector4?(T.boundary=16,T.storage=16):b.isMatrix3?(T.boundary=16,T.storage=48):b.isMatrix4?(T.boundary=16,T.storage=64):b.isTexture?Qe("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(b)?(T.boundary=16,T.storage=b.byteLength):Qe("WebGLRenderer: Unsupported uniform value type.",b),E===!0&&(T.boundary=16,T.storage=Math.ceil(T.storage/16)*16),T}function p(b){let E=b.target;E.removeEventListener("dispose",p),i.deleteBuffer(s[E.id]),delete s[E.id],delete r[E.id]}function g(){for(let b in s)i.deleteBuffer(s[b]);s={},r={}}return{bind:o,update:a,dispose:g}}var nT=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),ts=null;function iT(){return ts===null&&(ts=new xo(nT,16,16,Ws,Fi),ts.name="DFG_LUT",ts.minFilter=wn,ts.magFilter=wn,ts.wrapS=qi,ts.wrapT=qi,ts.generateMipmaps=!1,ts.needsUpdate=!0),ts}var Eh=class{constructor(e={}){let{canvas:t=n0(),context:n=null,depth:s=!0,stencil:r=!1,alpha:o=!1,antialias:a=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:c=!1,powerPreference:h="default",failIfMajorPerformanceCaveat:d=!1,reversedDepthBuffer:u=!1,outputBufferType:f=ti}=e;this.isWebGLRenderer=!0;let m;if(n!==null){if(typeof WebGLRenderingContext<"u"&&n instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");m=n.getContextAttributes().alpha}else m=o;let y=f,p=new Set([Hc,Gc,Vc]),g=new Set([ti,Di,wo,xr,kc,zc]),b=new Uint32Array(4),E=new Int32Array(4),T={textures:[],min:[],max:[],resolution:[],intensity:[]},P=null,v=null,x=[],A=[],O=null;this.domElement=t,this.debug={checkShaderErrors:!0,diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=Qi,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let I=this,N=!1,W=null,D=null,V=null,H=null;this._outputColorSpace=jn;let J=0,k=0,ie=null,Z=-1,Q=null,he=new Wt,ce=new Wt,fe=null,j=new yt(0),me=0,xe=t.width,Te=t.height,be=1,Ge=null,it=null,ke=new Wt(0,0,xe,Te),lt=new Wt(0,0,xe,Te),ht=!1,tt=new pr,Xt=new vc,Et=!1,xn=!1,Rt=new Lt,un=new G,_t=new Wt,sn={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},Zt=!1;function rn(){return ie===null?be:1}let U=n;function Ae(w,B){return t.getContext(w,B)}let Ze,st,_e,Dt,ze,Xe,R,S,X,ae,se,ge,ye,ee,ne,de,De,F,te,le,pe,Ee,Re;try{let w={alpha:!0,depth:s,stencil:r,antialias:a,premultipliedAlpha:l,preserveDrawingBuffer:c,powerPreference:h,failIfMajorPerformanceCaveat:d};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",Ye,!1),t.addEventListener("webglcontextrestored",Ue,!1),t.addEventListener("webglcontextcreationerror",we,!1),U===null){let B="webgl2";if(U=Ae(B,w),U===null)throw Ae(B)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}He()}catch(w){throw t.removeEventListener("webglcontextlost",Ye,!1),t.removeEventListener("webglcontextrestored",Ue,!1),t.removeEventListener("webglcontextcreationerror",we,!1),je("WebGLRenderer: "+w.message),w}function He(){Ze=new pw(U),Ze.init(),pe=new J1(U,Ze),st=new iw(U,Ze,e,pe),_e=new $1(U,Ze),st.reversedDepthBuffer&&u&&_e.buffers.depth.setReversed(!0),D=U.createFramebuffer(),V=U.createFramebuffer(),H=U.createFramebuffer(),Dt=new xw(U),ze=new D1,Xe=new Z1(U,Ze,_e,ze,st,pe,Dt),R=new fw(I),S=new gb(U),Ee=new tw(U,S),X=new mw(U,S,Dt,Ee),ae=new yw(U,X,S,Ee,Dt),F=new _w(U,st,Xe),ne=new sw(ze),se=new N1(I,R,Ze,st,Ee,ne),ge=new eT(I,ze),ye=new U1,ee=new G1(Ze),De=new ew(I,R,_e,ae,m,l),de=new Y1(I,ae,st),Re=new tT(U,Dt,st,_e),te=new nw(U,Ze,Dt),le=new gw(U,Ze,Dt),Dt.programs=se.programs,I.capabilities=st,I.extensions=Ze,I.properties=ze,I.renderLists=ye,I.shadowMap=de,I.state=_e,I.info=Dt}y!==ti&&(O=new bw(y,t.width,t.height,a,s,r));let re=new Mf(I,U);this.xr=re,this.getContext=function(){return U},this.getContextAttributes=function(){return U.getContextAttributes()},this.forceContextLoss=function(){let w=Ze.get("WEBGL_lose_context");w&&w.loseContext()},this.forceContextRestore=function(){let w=Ze.get("WEBGL_lose_context");w&&w.restoreContext()},this.getPixelRatio=function(){return be},this.setPixelRatio=function(w){w===void 0||w===be||(be=w,this.setSize(xe,Te,!1))},this.getSize=function(w){return w.set(xe,Te)},this.setSize=function(w,B,K=!0){if(re.isPresenting){Qe("WebGLRenderer: Can't change size while VR device is presenting.");return}xe=w,Te=B,t.width=Math.floor(w*be),t.height=Math.floor(B*be),K===!0&&(t.style.width=w+"px",t.style.height=B+"px"),O!==null&&O.setSize(t.width,t.height),this.setViewport(0,0,w,B)},this.getDrawingBufferSize=function(w){return w.set(xe*be,Te*be).floor()},this.setDrawingBufferSize=function(w,B,K){xe=w,Te=B,be=K,t.width=Math.floor(w*K),t.height=Math.floor(B*K),O!==null&&O.setSize(t.width,t.height),this.setViewport(0,0,w,B)},this.setEffects=function(w){if(y===ti){je("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(w){for(let B=0;B<w.length;B++)if(w[B].isOutputPass===!0){Qe("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}O.setEffects(w||[])},this.getCurrentViewport=function(w){return w.copy(he)},this.getViewport=function(w){return w.copy(ke)},this.setViewport=function(w,B,K,q){w.isVector4?ke.set(w.x,w.y,w.z,w.w):ke.set(w,B,K,q),_e.viewport(he.copy(ke).multiplyScalar(rn()).round())},this.getScissor=function(w){return w.copy(lt)},this.setScissor=function(w,B,K,q){w.isVector4?lt.set(w.x,w.y,w.z,w.w):lt.set(w,B,K,q),_e.scissor(ce.copy(lt).multiplyScalar(rn()).round())},this.getScissorTest=function(){return ht},this.setScissorTest=function(w){_e.setScissorTest(ht=w)},this.setOpaqueSort=function(w){Ge=w},this.setTransparentSort=function(w){it=w},this.getClearColor=function(w){return w.copy(De.getClearColor())},this.setClearColor=function(){De.setClearColor(...arguments)},this.getClearAlpha=function(){return De.getClearAlpha()},this.setClearAlpha=function(){De.setClearAlpha(...arguments)},this.clear=function(w=!0,B=!0,K=!0){let q=0;if(w){let Y=!1;if(ie!==null){let Se=ie.texture.format;Y=p.has(Se)}if(Y){let Se=ie.texture.type,Ce=g.has(Se),Me=De.getClearColor(),Pe=De.getClearAlpha(),Ve=Me.r,Je=Me.g,ct=Me.b;Ce?(b[0]=Ve,b[1]=Je,b[2]=ct,b[3]=Pe,U.clearBufferuiv(U.COLOR,0,b)):(E[0]=Ve,E[1]=Je,E[2]=ct,E[3]=Pe,U.clearBufferiv(U.COLOR,0,E))}else q|=U.COLOR_BUFFER_BIT}B&&(q|=U.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),K&&(q|=U.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),q!==0&&U.clear(q)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(w){w.setRenderer(this),W=w},this.dispose=function(){t.removeEventListener("webglcontextlost",Ye,!1),t.removeEventListener("webglcontextrestored",Ue,!1),t.removeEventListener("webglcontextcreationerror",we,!1),O!==null&&O.dispose(),De.dispose(),ye.dispose(),ee.dispose(),Xe.dispose(),ze.dispose(),R.dispose(),ae.dispose(),X.dispose(),Ee.dispose(),Re.dispose(),se.dispose(),re.dispose(),re.removeEventListener("sessionstart",Ka),re.removeEventListener("sessionend",Ui),ss.stop()};function Ye(w){w.preventDefault(),fa("WebGLRenderer: Context Lost."),N=!0}function Ue(){fa("WebGLRenderer: Context Restored."),N=!1;let w=Dt.autoReset,B=de.enabled,K=de.autoUpdate,q=de.needsUpdate,Y=de.type;He(),Dt.autoReset=w,de.enabled=B,de.autoUpdate=K,de.needsUpdate=q,de.type=Y}function we(w){je("WebGLRenderer: A WebGL context could not be created. Reason: ",w.statusMessage)}function qe(w){let B=w.target;B.removeEventListener("dispose",qe),Ft(B)}function Ft(w){_n(w),ze.remove(w)}function _n(w){let B=ze.get(w).programs;B!==void 0&&(B.forEach(function(K){se.releaseProgram(K)}),(w.isShaderMaterial||w.isNodeMaterial)&&se.releaseShaderCache(w))}this.renderBufferDirect=function(w,B,K,q,Y,Se){B===null&&(B=sn);let Ce=Y.isMesh&&Y.matrixWorld.determinantAffine()<0,Me=Oo(w,B,K,q,Y);_e.setMaterial(q,Ce);let Pe=K.index,Ve=1;if(q.wireframe===!0){if(Pe=X.getWireframeAttribute(K),Pe===void 0)return;Ve=2}let Je=K.drawRange,ct=K.attributes.position,Be=Je.start*Ve,rt=(Je.start+Je.count)*Ve;Se!==null&&(Be=Math.max(Be,Se.start*Ve),rt=Math.min(rt,(Se.start+Se.count)*Ve)),Pe!==null?(Be=Math.max(Be,0),rt=Math.min(rt,Pe.count)):ct!=null&&(Be=Math.max(Be,0),rt=Math.min(rt,ct.count));let Bt=rt-Be;if(Bt<0||Bt===1/0)return;Ee.setup(Y,q,Me,K,Pe);let Ct,Pt=te;if(Pe!==null&&(Ct=S.get(Pe),Pt=le,Pt.setIndex(Ct)),Y.isMesh)q.wireframe===!0?(_e.setLineWidth(q.wireframeLinewidth*rn()),Pt.setMode(U.LINES)):Pt.setMode(U.TRIANGLES);else if(Y.isLine){let dn=q.linewidth;dn===void 0&&(dn=1),_e.setLineWidth(dn*rn()),Y.isLineSegments?Pt.setMode(U.LINES):Y.isLineLoop?Pt.setMode(U.LINE_LOOP):Pt.setMode(U.LINE_STRIP)}else Y.isPoints?Pt.setMode(U.POINTS):Y.isSprite&&Pt.setMode(U.TRIANGLES);if(Y.isBatchedMesh)if(Ze.get("WEBGL_multi_draw"))Pt.renderMultiDraw(Y._multiDrawStarts,Y._multiDrawCounts,Y._multiDrawCount);else{let dn=Y._multiDrawStarts,Fe=Y._multiDrawCounts,on=Y._multiDrawCount,dt=Pe?S.get(Pe).bytesPerElement:1,os=ze.get(q).currentProgram.getUniforms();for(let an=0;an<on;an++)os.setValue(U,"_gl_DrawID",an),Pt.render(dn[an]/dt,Fe[an])}else if(Y.isInstancedMesh)Pt.renderInstances(Be,Bt,Y.count);else if(K.isInstancedBufferGeometry){let dn=K._maxInstanceCount!==void 0?K._maxInstanceCount:1/0,Fe=Math.min(K.instanceCount,dn);Pt.renderInstances(Be,Bt,Fe)}else Pt.render(Be,Bt)};function Do(w,B,K,q){W!==null&&w.isNodeMaterial&&W.setObject(q,w),Et===!0&&ne.setState(w,K,!1),w.transparent===!0&&w.side===gi&&w.forceSinglePass===!1?(w.side=kn,w.needsUpdate=!0,Oi(w,B,q),w.side=ji,w.needsUpdate=!0,Oi(w,B,q),w.side=gi):Oi(w,B,q)}this.compile=function(w,B,K=null){K===null&&(K=w),W!==null&&W.renderStart(w,B,K),v=ee.get(K),v.init(B),A.push(v),K.traverseVisible(function(Y){Y.isLight&&Y.layers.test(B.layers)&&(v.pushLight(Y),Y.castShadow&&v.pushShadow(Y))}),w!==K&&w.traverseVisible(function(Y){Y.isLight&&Y.layers.test(B.layers)&&(v.pushLight(Y),Y.castShadow&&v.pushShadow(Y))}),v.setupLights(),W!==null&&W.updateLights(v.state.lightsArray),xn=this.localClippingEnabled,Et=ne.init(this.clippingPlanes,xn),Et===!0&&ne.setGlobalState(this.clippingPlanes,B),W!==null&&de.render(v.state.shadowsArray,K,B);let q=new Set;return w.traverse(function(Y){if(!(Y.isMesh||Y.isPoints||Y.isLine||Y.isSprite))return;let Se=Y.material;if(Se)if(Array.isArray(Se))for(let Ce=0;Ce<Se.length;Ce++){let Me=Se[Ce];Do(Me,K,B,Y),q.add(Me)}else Do(Se,K,B,Y),q.add(Se)}),v=A.pop(),W!==null&&W.renderEnd(),q},this.compileAsync=function(w,B,K=null){let q=this.compile(w,B,K);return new Promise(Y=>{function Se(){if(q.forEach(function(Ce){let Pe=ze.get(Ce).currentProgram;(Pe===void 0||Pe.isReady())&&q.delete(Ce)}),q.size===0){Y(w);return}setTimeout(Se,10)}Ze.get("KHR_parallel_shader_compile")!==null?Se():setTimeout(Se,10)})};let Tr=null;function lu(w){Tr&&Tr(w)}function Ka(){ss.stop()}function Ui(){ss.start()}let ss=new N0;ss.setAnimationLoop(lu),typeof self<"u"&&ss.setContext(self),this.setAnimationLoop=function(w){Tr=w,re.setAnimationLoop(w),w===null?ss.stop():ss.start()},re.addEventListener("sessionstart",Ka),re.addEventListener("sessionend",Ui),this.render=function(w,B){if(B!==void 0&&B.isCamera!==!0){je("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(N===!0)return;W!==null&&W.renderStart(w,B);let K=re.enabled===!0&&re.isPresenting===!0,q=O!==null&&(ie===null||K)&&O.begin(I,ie);if(w.matrixWorldAutoUpdate===!0&&w.updateMatrixWorld(),B.parent===null&&B.matrixWorldAutoUpdate===!0&&B.updateMatrixWorld(),re.enabled===!0&&re.isPresenting===!0&&(O===null||O.isCompositing()===!1)&&(re.cameraAutoUpdate===!0&&re.updateCamera(B),B=re.getCamera()),w.isScene===!0&&w.onBeforeRender(I,w,B,ie),v=ee.get(w,A.length),v.init(B),v.state.textureUnits=Xe.getTextureUnits(),A.push(v),Rt.multiplyMatrices(B.projectionMatrix,B.matrixWorldInverse),B.isArrayCamera?Xt.setFromArrayCamera(B):tt.setFromProjectionMatrix(Rt,di,B.reversedDepth),xn=this.localClippingEnabled,Et=ne.init(this.clippingPlanes,xn),P=ye.get(w,x.length),P.init(),x.push(P),this.info.render.frame++,re.enabled===!0&&re.isPresenting===!0){let Ce=I.xr.getDepthSensingMesh();Ce!==null&&rs(Ce,B,-1/0,I.sortObjects)}rs(w,B,0,I.sortObjects),P.finish(),W!==null&&W.updateLights(v.state.lightsArray),I.sortObjects===!0&&P.sort(Ge,it),Zt=re.enabled===!1||re.isPresenting===!1||re.hasDepthSensing()===!1,Zt&&De.addToRenderList(P,w),this.info.autoReset===!0&&this.info.reset(),Et===!0&&ne.beginShadows();let Y=v.state.shadowsArray;if(de.render(Y,w,B),Et===!0&&ne.endShadows(),(q&&O.hasRenderPass())===!1){let Ce=P.opaque,Me=P.transmissive;if(v.setupLights(),B.isArrayCamera){let Pe=B.cameras;if(Me.length>0)for(let Ve=0,Je=Pe.length;Ve<Je;Ve++){let ct=Pe[Ve];_i(Ce,Me,w,ct)}Zt&&De.render(w);for(let Ve=0,Je=Pe.length;Ve<Je;Ve++){let ct=Pe[Ve];Fo(P,w,ct,ct.viewport)}}else Me.length>0&&_i(Ce,Me,w,B),Zt&&De.render(w),Fo(P,w,B)}ie!==null&&k===0&&(Xe.updateMultisampleRenderTarget(ie),Xe.updateRenderTargetMipmap(ie)),q&&O.end(I),w.isScene===!0&&w.onAfterRender(I,w,B),Ee.resetDefaultState(),Z=-1,Q=null,A.pop(),A.length>0?(v=A[A.length-1],Xe.setTextureUnits(v.state.textureUnits),Et===!0&&ne.setGlobalState(I.clippingPlanes,v.state.camera)):v=null,x.pop(),x.length>0?P=x[x.length-1]:P=null,W!==null&&W.renderEnd()};function rs(w,B,K,q){if(w.visible===!1)return;if(w.layers.test(B.layers)){if(w.isGroup)K=w.renderOrder;else if(w.isLOD)w.autoUpdate===!0&&w.update(B);else if(w.isLight)v.pushLight(w),w.castShadow&&v.pushShadow(w);else if(w.isSprite){let Ce=B.isArrayCamera?Xt:tt;if(!w.frustumCulled||w.intersectsFrustum(Ce)){q&&_t.setFromMatrixPosition(w.matrixWorld).applyMatrix4(Rt);let Me=ae.update(w),Pe=w.material;Pe.visible&&P.push(w,Me,Pe,K,_t.z,null,B)}}else if(w.isMesh||w.isLine||w.isPoints){let Ce=B.isArrayCamera?Xt:tt;if(!w.frustumCulled||w.intersectsFrustum(Ce)){let Me=ae.update(w),Pe=w.material;if(q&&(w.boundingSphere!==void 0?(w.boundingSphere===null&&w.computeBoundingSphere(),_t.copy(w.boundingSphere.center)):(Me.boundingSphere===null&&Me.computeBoundingSphere(),_t.copy(Me.boundingSphere.center)),_t.applyMatrix4(w.matrixWorld).applyMatrix4(Rt)),Array.isArray(Pe)){let Ve=Me.groups;for(let Je=0,ct=Ve.length;Je<ct;Je++){let Be=Ve[Je],rt=Pe[Be.materialIndex];rt&&rt.visible&&P.push(w,Me,rt,K,_t.z,Be,B)}}else Pe.visible&&P.push(w,Me,Pe,K,_t.z,null,B)}}}let Se=w.children;for(let Ce=0,Me=Se.length;Ce<Me;Ce++)rs(Se[Ce],B,K,q)}function Fo(w,B,K,q){let{opaque:Y,transmissive:Se,transparent:Ce}=w;v.setupLightsView(K),Et===!0&&ne.setGlobalState(I.clippingPlanes,K),q&&_e.viewport(he.copy(q)),Y.length>0&&Jt(Y,B,K),Se.length>0&&Jt(Se,B,K),Ce.length>0&&Jt(Ce,B,K),_e.buffers.depth.setTest(!0),_e.buffers.depth.setMask(!0),_e.buffers.color.setMask(!0),_e.setPolygonOffset(!1)}function _i(w,B,K,q){if((K.isScene===!0?K.overrideMaterial:null)!==null)return;if(v.state.transmissionRenderTarget[q.id]===void 0){let Be=Ze.has("EXT_color_buffer_half_float")||Ze.has("EXT_color_buffer_float");v.state.transmissionRenderTarget[q.id]=new En(1,1,{generateMipmaps:!0,type:Be?Fi:ti,minFilter:vs,samples:Math.max(4,st.samples),stencilBuffer:r,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:mt.workingColorSpace})}let Se=v.state.transmissionRenderTarget[q.id],Ce=q.viewport||he;Se.setSize(Ce.z*I.transmissionResolutionScale,Ce.w*I.transmissionResolutionScale);let Me=I.getRenderTarget(),Pe=I.getActiveCubeFace(),Ve=I.getActiveMipmapLevel();I.setRenderTarget(Se),I.getClearColor(j),me=I.getClearAlpha(),me<1&&I.setClearColor(16777215,.5),I.clear(),Zt&&De.render(K);let Je=I.toneMapping;I.toneMapping=Qi;let ct=q.viewport;if(q.viewport!==void 0&&(q.viewport=void 0),v.setupLightsView(q),Et===!0&&ne.setGlobalState(I.clippingPlanes,q),Jt(w,K,q),Xe.updateMultisampleRenderTarget(Se),Xe.updateRenderTargetMipmap(Se),Ze.has("WEBGL_multisampled_render_to_texture")===!1){let Be=!1;for(let rt=0,Bt=B.length;rt<Bt;rt++){let Ct=B[rt],{object:Pt,geometry:dn,material:Fe,group:on}=Ct;if(Fe.side===gi&&Pt.layers.test(q.layers)){let dt=Fe.side;Fe.side=kn,Fe.needsUpdate=!0,Qt(Pt,K,q,dn,Fe,on),Fe.side=dt,Fe.needsUpdate=!0,Be=!0}}Be===!0&&(Xe.updateMultisampleRenderTarget(Se),Xe.updateRenderTargetMipmap(Se))}I.setRenderTarget(Me,Pe,Ve),I.setClearColor(j,me),ct!==void 0&&(q.viewport=ct),I.toneMapping=Je}function Jt(w,B,K){let q=B.isScene===!0?B.overrideMaterial:null;for(let Y=0,Se=w.length;Y<Se;Y++){let Ce=w[Y],{object:Me,geometry:Pe,group:Ve}=Ce,Je=Ce.material;Je.allowOverride===!0&&q!==null&&(Je=q),Me.layers.test(K.layers)&&Qt(Me,B,K,Pe,Je,Ve)}}function Qt(w,B,K,q,Y,Se){W!==null&&Y.isNodeMaterial&&W.setObject(w,Y),w.onBeforeRender(I,B,K,q,Y,Se),w.modelViewMatrix.multiplyMatrices(K.matrixWorldInverse,w.matrixWorld),w.normalMatrix.getNormalMatrix(w.modelViewMatrix),Y.onBeforeRender(I,B,K,q,w,Se),Y.transparent===!0&&Y.side===gi&&Y.forceSinglePass===!1?(Y.side=kn,Y.needsUpdate=!0,I.renderBufferDirect(K,B,q,Y,w,Se),Y.side=ji,Y.needsUpdate=!0,I.renderBufferDirect(K,B,q,Y,w,Se),Y.side=gi):I.renderBufferDirect(K,B,q,Y,w,Se),w.onAfterRender(I,B,K,q,Y,Se)}function en(w){let B=0;for(let K of w)K.texture!==null&&B++;return B}function Oi(w,B,K){B.isScene!==!0&&(B=sn);let q=ze.get(w),Y=v.state.lights,Se=v.state.shadowsArray,Ce=Y.state.version,Me=se.getParameters(w,Y.state,Se,B,K,v.state.lightProbeGridArray),Pe=se.getProgramCacheKey(Me),Ve=q.programs;q.environment=w.isMeshStandardMaterial||w.isMeshLambertMaterial||w.isMeshPhongMaterial?B.environment:null,q.fog=B.fog;let Je=w.isMeshStandardMaterial||w.isMeshLambertMaterial&&!w.envMap||w.isMeshPhongMaterial&&!w.envMap;q.envMap=R.get(w.envMap||q.environment,Je),q.envMapRotation=q.environment!==null&&w.envMap===null?B.environmentRotation:w.envMapRotation,Ve===void 0&&(w.addEventListener("dispose",qe),Ve=new Map,q.programs=Ve,q.programVariants=new Map);let ct=Ve.get(Pe);if(ct!==void 0){if(q.currentProgram===ct&&q.lightsStateVersion===Ce)return Uo(w,Me),ct}else Me.uniforms=se.getUniforms(w),W!==null&&w.isNodeMaterial&&W.build(w,K,Me),w.onBeforeCompile(Me,I),ct=se.acquireProgram(Me,Pe),Ve.set(Pe,ct),q.uniforms=Me.uniforms;let Be=q.uniforms;return(!w.isShaderMaterial&&!w.isRawShaderMaterial||w.clipping===!0)&&(Be.clippingPlanes=ne.uniform),Uo(w,Me),q.needsLights=Ts(w),q.lightsStateVersion=Ce,q.needsLights&&(Be.ambientLightColor.value=Y.state.ambient,Be.sunLights.value=Y.state.sun,Be.sunLightShadows.value=Y.state.sunShadow,Be.directionalLights.value=Y.state.directional,Be.directionalLightShadows.value=Y.state.directionalShadow,Be.spotLights.value=Y.state.spot,Be.spotLightShadows.value=Y.state.spotShadow,Be.rectAreaLights.value=Y.state.rectArea,Be.ltc_1.value=Y.state.rectAreaLTC1,Be.ltc_2.value=Y.state.rectAreaLTC2,Be.pointLights.value=Y.state.point,Be.pointLightShadows.value=Y.state.pointShadow,Be.hemisphereLights.value=Y.state.hemi,Be.sunShadowMatrix.value=Y.state.sunShadowMatrix,Be.sunShadowCascade.value=Y.state.sunShadowCascade,Be.directionalShadowMatrix.value=Y.state.directionalShadowMatrix,Be.spotLightMatrix.value=Y.state.spotLightMatrix,Be.spotLightMap.value=Y.state.spotLightMap,Be.pointShadowMatrix.value=Y.state.pointShadowMatrix),q.numLightProbeGrids=en(v.state.lightProbeGridArray),q.currentProgram=ct,q.uniformsList=null,ct}function Gn(w,B,K,q,Y){let Se=ze.get(w),Ce=Se.currentProgram.id+","+q+","+Y,Me=Se.programVariants.get(Ce);return Me===void 0?(Me=Oi(w,B,K),Se.programVariants.set(Ce,Me)):(Se.currentProgram=Me,Se.uniformsList=null,Se.outputColorSpace=q,Se.toneMapping=Y),Me}function ws(w){if(w.uniformsList===null){let B=w.currentProgram.getUniforms();w.uniformsList=Ao.seqWithValue(B.seq,w.uniforms)}return w.uniformsList}function Uo(w,B){let K=ze.get(w);K.outputColorSpace=B.outputColorSpace,K.batching=B.batching,K.batchingColor=B.batchingColor,K.instancing=B.instancing,K.instancingColor=B.instancingColor,K.instancingMorph=B.instancingMorph,K.skinning=B.skinning,K.morphTargets=B.morphTargets,K.morphNormals=B.morphNormals,K.morphColors=B.morphColors,K.morphTargetsCount=B.morphTargetsCount,K.numClippingPlanes=B.numClippingPlanes,K.numIntersection=B.numClipIntersection,K.vertexAlphas=B.vertexAlphas,K.vertexTangents=B.vertexTangents,K.toneMapping=B.toneMapping}function Oo(w,B,K,q,Y){B.isScene!==!0&&(B=sn),Xe.resetTextureUnits();let Se=B.fog,Ce=q.isMeshStandardMaterial||q.isMeshLambertMaterial||q.isMeshPhongMaterial?B.environment:null,Me=ie===null?I.outputColorSpace:ie.isXRRenderTarget===!0?ie.texture.colorSpace:mt.workingColorSpace,Pe=q.isMeshStandardMaterial||q.isMeshLambertMaterial&&!q.envMap||q.isMeshPhongMaterial&&!q.envMap,Ve=R.get(q.envMap||Ce,Pe),Je=q.vertexColors===!0&&!!K.attributes.color&&K.attributes.color.itemSize===4,ct=!!K.attributes.tangent&&(!!q.normalMap||q.anisotropy>0),Be=!!K.morphAttributes.position,rt=!!K.morphAttributes.normal,Bt=!!K.morphAttributes.color,Ct=Qi;q.toneMapped&&(ie===null||ie.isXRRenderTarget===!0)&&(Ct=I.toneMapping);let Pt=K.morphAttributes.position||K.morphAttributes.normal||K.morphAttributes.color,dn=Pt!==void 0?Pt.length:0,Fe=ze.get(q),on=v.state.lights;if(Et===!0&&(xn===!0||w!==Q)){let St=w===Q&&q.id===Z;ne.setState(q,w,St)}let dt=!1,os=!1;q.version===Fe.__version?Fe.needsLights&&Fe.lightsStateVersion!==on.state.version||Y.isBatchedMesh&&Fe.batching===!1||!Y.isBatchedMesh&&Fe.batching===!0||Y.isBatchedMesh&&Fe.batchingColor===!0&&Y._colorsTexture===null||Y.isBatchedMesh&&Fe.batchingColor===!1&&Y._colorsTexture!==null||Y.isInstancedMesh&&Fe.instancing===!1||!Y.isInstancedMesh&&Fe.instancing===!0||Y.isSkinnedMesh&&Fe.skinning===!1||!Y.isSkinnedMesh&&Fe.skinning===!0||Y.isInstancedMesh&&Fe.instancingColor===!0&&Y.instanceColor===null||Y.isInstancedMesh&&Fe.instancingColor===!1&&Y.instanceColor!==null||Y.isInstancedMesh&&Fe.instancingMorph===!0&&Y.morphTexture===null||Y.isInstancedMesh&&Fe.instancingMorph===!1&&Y.morphTexture!==null||Fe.envMap!==Ve||q.fog===!0&&Fe.fog!==Se||Fe.numClippingPlanes!==void 0&&(Fe.numClippingPlanes!==ne.numPlanes||Fe.numIntersection!==ne.numIntersection)||Fe.vertexAlphas!==Je||Fe.vertexTangents!==ct||Fe.morphTargets!==Be||Fe.morphNormals!==rt||Fe.morphColors!==Bt||Fe.morphTargetsCount!==dn||Fe.numLightProbeGrids!==en(v.state.lightProbeGridArray)?dt=!0:(Fe.outputColorSpace!==Me||Fe.toneMapping!==Ct)&&(os=!0):(dt=!0,Fe.__version=q.version);let an=Fe.currentProgram;(dt===!0||os===!0)&&(an=os===!0?Gn(q,B,Y,Me,Ct):Oi(q,B,Y),W&&q.isNodeMaterial&&W.onUpdateProgram(q,an,Fe));let Rr=!1,Bi=!1,as=!1,ot=an.getUniforms(),Yt=Fe.uniforms;if(_e.useProgram(an.program)&&(Rr=!0,Bi=!0,as=!0),q.id!==Z&&(Z=q.id,Bi=!0),Rr||Q!==w){_e.buffers.depth.getReversed()&&w.reversedDepth!==!0&&(w._reversedDepth=!0,w.updateProjectionMatrix()),ot.setValue(U,"projectionMatrix",w.projectionMatrix),ot.setValue(U,"viewMatrix",w.matrixWorldInverse);let tn=ot.map.cameraPosition;tn!==void 0&&tn.setValue(U,un.setFromMatrixPosition(w.matrixWorld)),st.logarithmicDepthBuffer&&ot.setValue(U,"logDepthBufFC",2/(Math.log(w.far+1)/Math.LN2)),(q.isMeshPhongMaterial||q.isMeshToonMaterial||q.isMeshLambertMaterial||q.isMeshBasicMaterial||q.isMeshStandardMaterial||q.isShaderMaterial)&&ot.setValue(U,"isOrthographic",w.isOrthographicCamera===!0),Q!==w&&(Q=w,Bi=!0,as=!0)}if(Fe.needsLights&&(on.state.sunShadowMap.length>0&&ot.setValue(U,"sunShadowMap",on.state.sunShadowMap,Xe),on.state.directionalShadowMap.length>0&&ot.setValue(U,"directionalShadowMap",on.state.directionalShadowMap,Xe),on.state.spotShadowMap.length>0&&ot.setValue(U,"spotShadowMap",on.state.spotShadowMap,Xe),on.state.pointShadowMap.length>0&&ot.setValue(U,"pointShadowMap",on.state.pointShadowMap,Xe)),Y.isSkinnedMesh){ot.setOptional(U,Y,"bindMatrix"),ot.setOptional(U,Y,"bindMatrixInverse");let St=Y.skeleton;St&&(St.boneTexture===null&&St.computeBoneTexture(),ot.setValue(U,"boneTexture",St.boneTexture,Xe))}Y.isBatchedMesh&&(ot.setOptional(U,Y,"batchingTexture"),ot.setValue(U,"batchingTexture",Y._matricesTexture,Xe),ot.setOptional(U,Y,"batchingIdTexture"),ot.setValue(U,"batchingIdTexture",Y._indirectTexture,Xe),ot.setOptional(U,Y,"batchingColorTexture"),Y._colorsTexture!==null&&ot.setValue(U,"batchingColorTexture",Y._colorsTexture,Xe));let Nn=K.morphAttributes;if((Nn.position!==void 0||Nn.normal!==void 0||Nn.color!==void 0)&&F.update(Y,K,an),(Bi||Fe.receiveShadow!==Y.receiveShadow)&&(Fe.receiveShadow=Y.receiveShadow,ot.setValue(U,"receiveShadow",Y.receiveShadow)),(q.isMeshStandardMaterial||q.isMeshLambertMaterial||q.isMeshPhongMaterial)&&q.envMap===null&&B.environment!==null&&(Yt.envMapIntensity.value=B.environmentIntensity),Yt.dfgLUT!==void 0&&(Yt.dfgLUT.value=iT()),Bi){if(ot.setValue(U,"toneMappingExposure",I.toneMappingExposure),Fe.needsLights&&Ar(Yt,as),Se&&q.fog===!0&&ge.refreshFogUniforms(Yt,Se),ge.refreshMaterialUniforms(Yt,q,be,Te,v.state.transmissionRenderTarget[w.id]),Fe.needsLights&&Fe.numLightProbeGrids>0){let St=T,tn=0;for(let Tn of v.state.lightProbeGridArray)Tn.texture!==null&&(St.textures[tn]=Tn.texture,St.min[tn]=Tn.boundingBox.min,St.max[tn]=Tn.boundingBox.max,St.resolution[tn]=Tn.resolution,St.intensity[tn]=Tn.intensity,tn++);for(let Tn in St)St[Tn].length=tn;Yt.probesSH.value=St.textures,Yt.probesMin.value=St.min,Yt.probesMax.value=St.max,Yt.probesResolution.value=St.resolution,Yt.probesIntensity.value=St.intensity}Ao.upload(U,ws(Fe),Yt,Xe)}if(q.isShaderMaterial&&q.uniformsNeedUpdate===!0&&(Ao.upload(U,ws(Fe),Yt,Xe),q.uniformsNeedUpdate=!1),q.isSpriteMaterial&&ot.setValue(U,"center",Y.center),ot.setValue(U,"modelViewMatrix",Y.modelViewMatrix),ot.setValue(U,"normalMatrix",Y.normalMatrix),ot.setValue(U,"modelMatrix",Y.matrixWorld),q.uniformsGroups!==void 0){let St=q.uniformsGroups;for(let tn=0,Tn=St.length;tn<Tn;tn++){let ja=St[tn];Re.update(ja,an),Re.bind(ja,an)}}return an}function Ar(w,B){w.ambientLightColor.needsUpdate=B,w.sunLights.needsUpdate=B,w.sunLightShadows.needsUpdate=B,w.directionalLights.needsUpdate=B,w.directionalLightShadows.needsUpdate=B,w.pointLights.needsUpdate=B,w.pointLightShadows.needsUpdate=B,w.spotLights.needsUpdate=B,w.spotLightShadows.needsUpdate=B,w.rectAreaLights.needsUpdate=B,w.hemisphereLights.needsUpdate=B}function Ts(w){return w.isMeshLambertMaterial||w.isMeshToonMaterial||w.isMeshPhongMaterial||w.isMeshStandardMaterial||w.isShadowMaterial||w.isShaderMaterial&&w.lights===!0}this.getActiveCubeFace=function(){return J},this.getActiveMipmapLevel=function(){return k},this.getRenderTarget=function(){return ie},this.setRenderTargetTextures=function(w,B,K){let q=ze.get(w);q.__autoAllocateDepthBuffer=w.resolveDepthBuffer===!1,q.__autoAllocateDepthBuffer===!1&&(q.__useRenderToTexture=!1),ze.get(w.texture).__webglTexture=B,ze.get(w.depthTexture).__webglTexture=q.__autoAllocateDepthBuffer?void 0:K,q.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(w,B){let K=ze.get(w);K.__webglFramebuffer=B,K.__useDefaultFramebuffer=B===void 0},this.setRenderTarget=function(w,B=0,K=0){ie=w,J=B,k=K;let q=null,Y=!1,Se=!1;if(w){let Me=ze.get(w);if(Me.__useDefaultFramebuffer!==void 0){_e.bindFramebuffer(U.FRAMEBUFFER,Me.__webglFramebuffer),he.copy(w.viewport),ce.copy(w.scissor),fe=w.scissorTest,_e.viewport(he),_e.scissor(ce),_e.setScissorTest(fe),Z=-1;return}else if(Me.__webglFramebuffer===void 0)Xe.setupRenderTarget(w);else if(Me.__hasExternalTextures)Xe.rebindTextures(w,ze.get(w.texture).__webglTexture,ze.get(w.depthTexture).__webglTexture);else if(w.depthBuffer){let Je=w.depthTexture;if(Me.__boundDepthTexture!==Je){if(Je!==null&&ze.has(Je)&&(w.width!==Je.image.width||w.height!==Je.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");Xe.setupDepthRenderbuffer(w)}}let Pe=w.texture;(Pe.isData3DTexture||Pe.isDataArrayTexture||Pe.isCompressedArrayTexture)&&(Se=!0);let Ve=ze.get(w).__webglFramebuffer;w.isWebGLCubeRenderTarget?(Array.isArray(Ve[B])?q=Ve[B][K]:q=Ve[B],Y=!0):w.samples>0&&Xe.useMultisampledRTT(w)===!1?q=ze.get(w).__webglMultisampledFramebuffer:Array.isArray(Ve)?q=Ve[K]:q=Ve,he.copy(w.viewport),ce.copy(w.scissor),fe=w.scissorTest}else he.copy(ke).multiplyScalar(be).round(),ce.copy(lt).multiplyScalar(be).round(),fe=ht;if(K!==0&&(q=D),_e.bindFramebuffer(U.FRAMEBUFFER,q)&&_e.drawBuffers(w,q),_e.viewport(he),_e.scissor(ce),_e.setScissorTest(fe),Y){let Me=ze.get(w.texture);U.framebufferTexture2D(U.FRAMEBUFFER,U.COLOR_ATTACHMENT0,U.TEXTURE_CUBE_MAP_POSITIVE_X+B,Me.__webglTexture,K)}else if(Se){let Me=B;for(let Pe=0;Pe<w.textures.length;Pe++){let Ve=ze.get(w.textures[Pe]);U.framebufferTextureLayer(U.FRAMEBUFFER,U.COLOR_ATTACHMENT0+Pe,Ve.__webglTexture,K,Me)}}else if(w!==null&&K!==0){let Me=ze.get(w.texture);U.framebufferTexture2D(U.FRAMEBUFFER,U.COLOR_ATTACHMENT0,U.TEXTURE_2D,Me.__webglTexture,K)}Z=-1};function Er(w){let B=ze.get(w);return(B.__readFormat!==w.format||B.__readType!==w.type)&&(B.__readFormat=w.format,B.__readType=w.type,B.__formatReadable=st.textureFormatReadable(w.format),B.__typeReadable=st.textureTypeReadable(w.type)),B}this.readRenderTargetPixels=function(w,B,K,q,Y,Se,Ce,Me=0){if(!(w&&w.isWebGLRenderTarget)){je("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let Pe=ze.get(w).__webglFramebuffer;if(w.isWebGLCubeRenderTarget&&Ce!==void 0&&(Pe=Pe[Ce]),Array.isArray(Pe)&&(Pe=Pe[0]),Pe){let Ve=_e.getBoundFramebuffer(U.READ_FRAMEBUFFER);_e.bindFramebuffer(U.READ_FRAMEBUFFER,Pe);try{let Je=w.textures[Me],ct=Je.format,Be=Je.type;w.textures.length>1&&U.readBuffer(U.COLOR_ATTACHMENT0+Me);let rt=Er(Je);if(rt.__formatReadable===!1){je("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(rt.__typeReadable===!1){je("WebGLRenderer.readRenderTargetPixels: renderTarget is not in UnsignedByteType or implementation defined type.");return}B>=0&&B<=w.width-q&&K>=0&&K<=w.height-Y&&U.readPixels(B,K,q,Y,pe.convert(ct),pe.convert(Be),Se)}finally{_e.bindFramebuffer(U.READ_FRAMEBUFFER,Ve)}}},this.readRenderTargetPixelsAsync=async function(w,B,K,q,Y,Se,Ce,Me=0){if(!(w&&w.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let Pe=ze.get(w).__webglFramebuffer;if(w.isWebGLCubeRenderTarget&&Ce!==void 0&&(Pe=Pe[Ce]),Array.isArray(Pe)&&(Pe=Pe[0]),Pe)if(B>=0&&B<=w.width-q&&K>=0&&K<=w.height-Y){let Ve=_e.getBoundFramebuffer(U.READ_FRAMEBUFFER);_e.bindFramebuffer(U.READ_FRAMEBUFFER,Pe);let Je=w.textures[Me],ct=Je.format,Be=Je.type;w.textures.length>1&&U.readBuffer(U.COLOR_ATTACHMENT0+Me);let rt=Er(Je);if(rt.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(rt.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let Bt=U.createBuffer();U.bindBuffer(U.PIXEL_PACK_BUFFER,Bt),U.bufferData(U.PIXEL_PACK_BUFFER,Se.byteLength,U.STREAM_READ),U.readPixels(B,K,q,Y,pe.convert(ct),pe.convert(Be),0),U.bindBuffer(U.PIXEL_PACK_BUFFER,null),_e.bindFramebuffer(U.READ_FRAMEBUFFER,Ve);let Ct=U.fenceSync(U.SYNC_GPU_COMMANDS_COMPLETE,0);return U.flush(),await s0(U,Ct,4),U.bindBuffer(U.PIXEL_PACK_BUFFER,Bt),U.getBufferSubData(U.PIXEL_PACK_BUFFER,0,Se),U.bindBuffer(U.PIXEL_PACK_BUFFER,null),U.deleteBuffer(Bt),U.deleteSync(Ct),Se}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(w,B=null,K=0){let q=Math.pow(2,-K),Y=Math.floor(w.image.width*q),Se=Math.floor(w.image.height*q),Ce=B!==null?B.x:0,Me=B!==null?B.y:0;Xe.setTexture2D(w,0),_e.activeTexture(U.TEXTURE0),U.copyTexSubImage2D(U.TEXTURE_2D,K,0,0,Ce,Me,Y,Se),_e.unbindTexture()},this.copyTextureToTexture=function(w,B,K=null,q=null,Y=0,Se=0){let Ce,Me,Pe,Ve,Je,ct,Be,rt,Bt,Ct=w.isCompressedTexture?w.mipmaps[Se]:w.image;if(K!==null)Ce=K.max.x-K.min.x,Me=K.max.y-K.min.y,Pe=K.isBox3?K.max.z-K.min.z:1,Ve=K.min.x,Je=K.min.y,ct=K.isBox3?K.min.z:0;else{let ot=Math.pow(2,-Y);Ce=Math.floor(w.width*ot),Me=Math.floor(w.height*ot),w.isDataArrayTexture?Pe=Ct.depth:w.isData3DTexture?Pe=Math.floor(Ct.depth*ot):Pe=1,Ve=0,Je=0,ct=0}q!==null?(Be=q.x,rt=q.y,Bt=q.z):(Be=0,rt=0,Bt=0);let Pt=pe.convert(B.format),dn=pe.convert(B.type),Fe;B.isData3DTexture?(Xe.setTexture3D(B,0),Fe=U.TEXTURE_3D):B.isDataArrayTexture||B.isCompressedArrayTexture?(Xe.setTexture2DArray(B,0),Fe=U.TEXTURE_2D_ARRAY):(Xe.setTexture2D(B,0),Fe=U.TEXTURE_2D),_e.activeTexture(U.TEXTURE0),_e.pixelStorei(U.UNPACK_FLIP_Y_WEBGL,B.flipY),_e.pixelStorei(U.UNPACK_PREMULTIPLY_ALPHA_WEBGL,B.premultiplyAlpha),_e.pixelStorei(U.UNPACK_ALIGNMENT,B.unpackAlignment);let on=_e.getParameter(U.UNPACK_ROW_LENGTH),dt=_e.getParameter(U.UNPACK_IMAGE_HEIGHT),os=_e.getParameter(U.UNPACK_SKIP_PIXELS),an=_e.getParameter(U.UNPACK_SKIP_ROWS),Rr=_e.getParameter(U.UNPACK_SKIP_IMAGES);_e.pixelStorei(U.UNPACK_ROW_LENGTH,Ct.width),_e.pixelStorei(U.UNPACK_IMAGE_HEIGHT,Ct.height),_e.pixelStorei(U.UNPACK_SKIP_PIXELS,Ve),_e.pixelStorei(U.UNPACK_SKIP_ROWS,Je),_e.pixelStorei(U.UNPACK_SKIP_IMAGES,ct);let Bi=w.isDataArrayTexture||w.isData3DTexture,as=B.isDataArrayTexture||B.isData3DTexture;if(w.isDepthTexture){let ot=ze.get(w),Yt=ze.get(B),Nn=ze.get(ot.__renderTarget),St=ze.get(Yt.__renderTarget);_e.bindFramebuffer(U.READ_FRAMEBUFFER,Nn.__webglFramebuffer),_e.bindFramebuffer(U.DRAW_FRAMEBUFFER,St.__webglFramebuffer);for(let tn=0;tn<Pe;tn++)Bi&&(U.framebufferTextureLayer(U.READ_FRAMEBUFFER,U.COLOR_ATTACHMENT0,ze.get(w).__webglTexture,Y,ct+tn),U.framebufferTextureLayer(U.DRAW_FRAMEBUFFER,U.COLOR_ATTACHMENT0,ze.get(B).__webglTexture,Se,Bt+tn)),U.blitFramebuffer(Ve,Je,Ve+Ce,Je+Me,Be,rt,Be+Ce,rt+Me,U.DEPTH_BUFFER_BIT,U.NEAREST);_e.bindFramebuffer(U.READ_FRAMEBUFFER,null),_e.bindFramebuffer(U.DRAW_FRAMEBUFFER,null)}else if(Y!==0||w.isRenderTargetTexture||ze.has(w)){let ot=ze.get(w),Yt=ze.get(B);_e.bindFramebuffer(U.READ_FRAMEBUFFER,V),_e.bindFramebuffer(U.DRAW_FRAMEBUFFER,H);for(let Nn=0;Nn<Pe;Nn++)Bi?U.framebufferTextureLayer(U.READ_FRAMEBUFFER,U.COLOR_ATTACHMENT0,ot.__webglTexture,Y,ct+Nn):U.framebufferTexture2D(U.READ_FRAMEBUFFER,U.COLOR_ATTACHMENT0,U.TEXTURE_2D,ot.__webglTexture,Y),as?U.framebufferTextureLayer(U.DRAW_FRAMEBUFFER,U.COLOR_ATTACHMENT0,Yt.__webglTexture,Se,Bt+Nn):U.framebufferTexture2D(U.DRAW_FRAMEBUFFER,U.COLOR_ATTACHMENT0,U.TEXTURE_2D,Yt.__webglTexture,Se),Y!==0?U.blitFramebuffer(Ve,Je,Ve+Ce,Je+Me,Be,rt,Be+Ce,rt+Me,U.COLOR_BUFFER_BIT,U.NEAREST):as?U.copyTexSubImage3D(Fe,Se,Be,rt,Bt+Nn,Ve,Je,Ce,Me):U.copyTexSubImage2D(Fe,Se,Be,rt,Ve,Je,Ce,Me);_e.bindFramebuffer(U.READ_FRAMEBUFFER,null),_e.bindFramebuffer(U.DRAW_FRAMEBUFFER,null)}else as?w.isDataTexture||w.isData3DTexture?U.texSubImage3D(Fe,Se,Be,rt,Bt,Ce,Me,Pe,Pt,dn,Ct.data):B.isCompressedArrayTexture?U.compressedTexSubImage3D(Fe,Se,Be,rt,Bt,Ct.width,Ct.height,Pe,Pt,Ct.data):U.texSubImage3D(Fe,Se,Be,rt,Bt,Ce,Me,Pe,Pt,dn,Ct):w.isDataTexture?U.texSubImage2D(U.TEXTURE_2D,Se,Be,rt,Ce,Me,Pt,dn,Ct.data):w.isCompressedTexture?U.compressedTexSubImage2D(U.TEXTURE_2D,Se,Be,rt,Ct.width,Ct.height,Pt,Ct.data):U.texSubImage2D(U.TEXTURE_2D,Se,Be,rt,Ce,Me,Pt,dn,Ct);_e.pixelStorei(U.UNPACK_ROW_LENGTH,on),_e.pixelStorei(U.UNPACK_IMAGE_HEIGHT,dt),_e.pixelStorei(U.UNPACK_SKIP_PIXELS,os),_e.pixelStorei(U.UNPACK_SKIP_ROWS,an),_e.pixelStorei(U.UNPACK_SKIP_IMAGES,Rr),Se===0&&B.generateMipmaps===!0&&B.mipmapsAutoUpdate===!0&&U.generateMipmap(Fe),_e.unbindTexture()},this.initRenderTarget=function(w){ze.get(w).__webglFramebuffer===void 0&&Xe.setupRenderTarget(w)},this.initTexture=function(w){w.isCubeTexture?Xe.setTextureCube(w,0):w.isData3DTexture?Xe.setTexture3D(w,0):w.isDataArrayTexture||w.isCompressedArrayTexture?Xe.setTexture2DArray(w,0):Xe.setTexture2D(w,0),_e.unbindTexture()},this.resetState=function(){J=0,k=0,ie=null,_e.reset(),Ee.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return di}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=mt._getDrawingBufferColorSpace(e),t.unpackColorSpace=mt._getUnpackColorSpace()}};var sT=["place","turn","size","color","finish"],Va=20,rT=12,oT=.55,vr=.99,Ph=[-1,0,0,1],W0=[-2,0,0,1],si=[0,0,0,0,0,0,1],ii=class{geometry=new Aa;mesh=new mi(this.geometry);style;refresh;count=0;hasSolid=!1;hasClear=!1;#t=new vo(new Float32Array(0),Va);constructor(e,t){this.style=t,this.mesh.frustumCulled=this.mesh.matrixAutoUpdate=!1,this.setSurface(e)}setSurface({position:e,normal:t,uv:n,index:s}){let r=t.length/3;this.geometry.dispose(),this.geometry.setAttribute("position",new Mn(e,r?e.length/r:3)).setAttribute("normal",new Mn(t,3)).setAttribute("uv",new Mn(n??new Float32Array(2*r),2)).setIndex(s?new Mn(s,1):null)}clear(){this.count=0,this.hasSolid=this.hasClear=!1}add(e,t,n,s,r=0,o=this.style.material){let a=this.count*Va;a===this.#t.array.length&&this.#e();let l=this.#t.array;for(let c=0;c<4;c++)l[a+c]=c<3?t[c]:e,l[a+4+c]=t[3+c],l[a+8+c]=n[c]??0;l[a+16]=o?.roughness??oT,l[a+17]=o?.metallic??0,l[a+18]=o?.emission??(this.style.isOverlay?.25:0),l[a+19]=r,this.paint(this.count++,s)}paint(e,t,n=0){for(let s=0;s<4;s++)this.#t.array[e*Va+rT+s]=t[n+s];t[n+3]<vr?this.hasClear=!0:this.hasSolid=!0,this.#t.needsUpdate=!0}#e(){let e=new Float32Array(Math.max(Va,2*this.#t.array.length));e.set(this.#t.array),this.geometry.dispose(),this.#t=new vo(e,Va),sT.forEach((t,n)=>{this.geometry.setAttribute(t,new va(this.#t,4,4*n))})}};function Y0(i,e,t=n=>!0){let n=i.slice(e).flatMap((r,o)=>{let a=o+e;return(o+1)%e&&t(Math.floor(o/e))?[o,a,o+1,o+1,a,a+1]:[]}),s=(r,o)=>new Float32Array(i.flatMap(a=>a.slice(r,o)));return{position:s(0,4),normal:s(4,7),uv:s(7,9),index:new Uint32Array(n)}}function Ga(i,e){let t=([,a,,,l])=>a+l,[n,s]=[t(i[0]),t(i[i.length-1])],r=i.every(a=>!a[4]&&a[1]===a[3]),o=i.flatMap((a,l)=>{let[c,h,d,u,f]=a,m=r?l/(i.length-1):(n-t(a))/(n-s);return Array.from({length:e+1},(y,p)=>{let g=2*Math.PI*p/e,[b,E]=[Math.cos(g),Math.sin(g)];return[c*b,c*E,h,f,d*b,d*E,u,p/e,m]})});return Y0(o,e+1)}function wf(i,e,t,n){return Array.from({length:e-i+1},(s,r)=>{let o=Math.PI*(i+r)/t;return[Math.sin(o),Math.cos(o),Math.sin(o),Math.cos(o),n]})}function Tf(...i){return i.slice(1).flatMap(([e,t,n],s)=>{let[r,o,a]=i[s],[l,c]=[o+a-t-n,e-r];return[[r,o,l,c,a],[e,t,l,c,n]]})}function X0(i,e){let t=i.flatMap(([n,s])=>[0,1,2,3].map(r=>{let[o,a]=[r&1,r>>1];return[...[0,1,2].map(c=>{let[h,d]=[(c+1)%3,(c+2)%3],u=s[h]*n[d]-s[d]*n[h];return n[c]*e+u*(2*o-1)+s[c]*(1-2*a)}),0,...n,o,a]}));return Y0(t,2,n=>n%2===0)}function aT(i,e){let[t,n]=[e/2,e/4];switch(i){case"plane":return X0([[[0,0,1],[0,1,0]]],0);case"box":return X0([1,-1].flatMap(s=>[[[s,0,0],[0,0,1]],[[0,s,0],[0,0,1]],[[0,0,s],[0,1,0]]]),1);case"sphere":return Ga(wf(0,t,t,0),e);case"capsule":return Ga([...wf(0,n,t,1),...wf(n,t,t,-1)],e);case"cylinder":return Ga(Tf([0,0,1],[1,0,1],[1,0,-1],[0,0,-1]),e);case"cone":return Ga(Tf([0,1,0],[1,-1,0],[0,-1,0]),e);case"arrow":return Ga(Tf([0,0,1],[2.6,-7,1],[1,-7,1],[1,0,-1],[0,0,-1]),e)}}var q0=new Map;function Xs(i,e){let t=e>2e3?8:e>400?16:e>40?24:48,n=i+t,s=q0.get(n)??aT(i,t);return q0.set(n,s),s}function lT({vertices:i,uvs:e}){if(!e)return s=>s;let t=new Map,n=new Uint32Array(i.length/3).map((s,r)=>{let o=`${i[3*r]} ${i[3*r+1]} ${i[3*r+2]}`,a=t.get(o)??r;return t.set(o,a),a});return s=>n[s]}function cT({vertices:i,triangles:e}){let t=new Float32Array(e.length/3*4),[n,s,r]=[new G,new G,new G];for(let o=0,a=0;o<e.length;o+=3,a+=4)n.fromArray(i,3*e[o]),s.fromArray(i,3*e[o+1]).sub(n),s.cross(r.fromArray(i,3*e[o+2]).sub(n)),t[a+3]=s.length(),s.normalize().toArray(t,a);return t}function hT(i){let{vertices:e,triangles:t,uvs:n,crease:s=35}=i,r=t.length,o=cT(i),a=lT(i),l=Math.cos(s*Math.PI/180)-1e-6,c=new Int32Array(e.length/3).fill(-1),h=c.slice(),d=new Int32Array(r),u=new Int32Array(r);for(let T=0;T<r;T++){let P=a(t[T]);d[T]=c[P],c[P]=T}let f=new Float32Array(3*r),m=[],[y,p,g]=[new G,new G,new G],b=new Uint32Array(r).map((T,P)=>{let v=t[P];y.fromArray(o,4*Math.floor(P/3)),g.set(0,0,0);for(let A=c[a(v)];A>=0;A=d[A]){let O=4*Math.floor(A/3);p.fromArray(o,O),y.dot(p)>=l&&g.addScaledVector(p,o[O+3])}g.normalize();for(let A=h[v];A>=0;A=u[A])if(p.fromArray(f,3*A).dot(g)>.9999)return A;let x=m.push(v)-1;return g.toArray(f,3*x),u[x]=h[v],h[v]=x,x}),E=(T,P)=>new Float32Array(P*m.length).map((v,x)=>T[P*m[Math.floor(x/P)]+x%P]);return{position:E(e,3),normal:f.slice(0,3*m.length),uv:n?E(n,2):void 0,index:b}}var $0=new WeakMap;function Z0(i){let{vertices:e,normals:t,uvs:n,triangles:s}=i,r=$0.get(i)??(t?{position:new Float32Array(e),normal:new Float32Array(t),uv:n?new Float32Array(n):void 0,index:new Uint32Array(s)}:hT(i));return $0.set(i,r),r}var uT=[1,1,1,1],xi=i=>i.body??-1,Ha=(i,e=0)=>new Pn().fromArray(i,e+3);function Af(i,e=.7){return i.kind!=="plane"||xi(i)>=0?!1:new G(0,0,1).applyQuaternion(Ha(i.pose??si)).z>e}function Ih({color:i,material:e},t){return i??(e?.texture?uT:t?Ph:W0)}function dT({kind:i,size:[e,t,n]}){return i==="sphere"?[e,e,e]:i==="capsule"||i==="cylinder"?[e,e,e,t]:i==="cone"?[e,e,t]:[e,t,n]}function J0({geometry:i,recoloring:e}){let{shapes:t,hidden:n}=i,s=new Map(e?.shapes.map((c,h)=>[c,h])),r=new Set(t.filter(c=>c.kind!=="sphere"&&!n?.includes(c.layer??"")).map(xi)),o=new Map,a=c=>o.get(c)??o.set(c,o.size).size-1,l=new Map;return t.forEach((c,h)=>{let{kind:d,material:u,layer:f}=c,m=xi(c)<0,y=u?.texture,p=d==="sphere"&&!m&&!r.has(xi(c)),g={layer:f??"",isStatic:m,plane:d!=="plane"?void 0:Af(c,1-1e-9)?"floor":"other",isMesh:d==="mesh",showsSpin:p&&!y&&f!=="sites"},b=y&&[a(y),u.projection,u.repeat],E=`${[d,a(c.mesh),s.has(h),b,...Object.values(g)]}`,T=l.get(E)??{style:{...g,material:u},members:[]};l.set(E,T),T.members.push(h)}),[...l.values()].map(({style:c,members:h})=>{let{kind:d,mesh:u}=t[h[0]],f=d==="ellipsoid"?"sphere":d,m=new ii(u?Z0(u):Xs(f,h.length),c);for(let y of h){let p=t[y],g=Ih(p,!c.isStatic),b=p.pose??si;m.add(xi(p),b,dT(p),g,y+1,p.material??null)}return s.has(h[0])&&(m.refresh=({colors:y})=>{if(y)for(let[p,g]of h.entries())m.paint(p,y,4*s.get(g))}),m})}var Co={points:3,lines:1,arrows:1.5},Q0=[1,1,1],fT=9999,K0=new Map([["contacts",[.95,.65,.1,1]],["forces",[.85,.2,.3,1]]]),br=[...si],j0=[0,0,0,0];function ex(i){return Xs(i,fT)}function Ss(i,e,t,n,s,r,o=-1,a=0){let l=e[n]-e[t],c=e[n+1]-e[t+1],h=e[n+2]-e[t+2],d=Math.sqrt(l*l+c*c+h*h);if(!Number.isFinite(d)||i.style.isArrow&&!d)return;br[0]=e[t]+l/2,br[1]=e[t+1]+c/2,br[2]=e[t+2]+h/2;let u=d+h,f=Math.sqrt(l*l+c*c+u*u);br[3]=f?-c/f:1,br[4]=f&&l/f,br[6]=f&&u/f,j0.fill(s)[3]=d/2,i.add(o,br,j0,r,a)}function tx({geometry:i},e){let{position:t}=i.attributes;t.array.set(e),t.needsUpdate=!0,i.computeVertexNormals()}function Ef(i){return{position:new Float32Array(i),normal:new Float32Array(i)}}function pT(i,e,t){let{count:n,triangles:s,edges:r,uvs:o,radius:a,layer:l,material:c}=i,h=Ih(i,!0);if(s){let y=o?new Float32Array(o):void 0,p={...Ef(3*n),uv:y,index:new Uint32Array(s)},g=new ii(p,{layer:l,material:c,isMesh:!0});return g.add(-1,si,Q0,h,t,{roughness:.75,...c}),g.refresh=b=>tx(g,b.deformables?.[e]??[]),g}let d=r?r.length/2:n,u=Xs(r?"capsule":"sphere",d*(a?1:50)),f=new ii(u,{layer:l,material:c,inPixels:!a}),m=a||(r?Co.lines:Co.points*.7);return f.refresh=y=>{let p=y.deformables?.[e]??[];f.clear();for(let g=0;g<d;g++){let b=r?r[2*g]:g,E=r?r[2*g+1]:g;Ss(f,p,3*b,3*E,m,h,-1,t)}},f}function mT({layer:i},e,t){let n=new ii(Ef(0),{layer:i,isMesh:!0});return n.add(-1,si,Q0,t),n.refresh=s=>{let{points:r=[],colors:o}=s.marks?.[e]??{},{geometry:a}=n,l=r.length/3;if(l>a.attributes.position.count&&(n.setSurface(Ef(2*r.length)),a.setAttribute("color",new Mn(new Float32Array(8*l),4))),a.setDrawRange(0,l),n.count=Math.min(l,1),!l)return;tx(n,r);let c=a.attributes.color;for(let h=0;h<4*l;h++)c.array[h]=o?o[4*Math.floor(h/12)+h%4]:t[h%4],h%4===3&&(n[c.array[h]<vr?"hasClear":"hasSolid"]=!0);c.needsUpdate=!0},n}function gT(i,e){let{kind:t,radius:n,layer:s=""}=i,r=i.color??K0.get(s)??Ih(i,!0);if(t==="triangles")return mT(i,e,r);let o={points:"sphere",lines:"capsule",arrows:"arrow"}[t],a=new ii(Xs(o,n||t==="arrows"?1e3:9999),{layer:s,inPixels:!n,isArrow:t==="arrows",isOverlay:!n||t==="arrows"||K0.has(s)}),l=t==="points"?3:6,c=[0,0,0,0];return a.refresh=h=>{let{points:d=[],colors:u}=h.marks?.[e]??{};a.clear();for(let f=0,m=0;m<d.length;f++,m+=l){if(u)for(let p=0;p<4;p++)c[p]=u[4*f+p];let y=n||Co[t];Ss(a,d,m,m+l-3,y,u?c:r)}},a}function nx({geometry:i,deformables:e=[],marks:t=[]}){return[...e.map((n,s)=>pT(n,s,i.shapes.length+s+1)),...t.map(gT)]}var sx=["frames","joints","com","trails"],rx=["frames","joints","com","contacts","forces"],xT=[[.88,.25,.2,1],[.25,.7,.3,1],[.2,.45,.95,1]],Rf=[.1,.72,.8,1],_T=[.2,.2,.22,1],ix=1.5,yT=2e4;function Lh(i,e,t){let s={layer:i,isArrow:e==="arrow",showsSpin:i==="com",inPixels:!0,isOverlay:!0},r=new ii(Xs(e,1e3),s);return r.refresh=()=>r.count||t(r),r}function vT({bodies:i,shapes:e,centers:t}){let n=i.map(()=>{});for(let s of e){let r=xi(s);r>=0&&(n[r]??=t?.[r]??s.pose??si)}return n}function bT({geometry:i,poses:e},t){let n={layer:"trails",inPixels:!0,isOverlay:!0},s=new ii(ex("cylinder"),n),r=vT(i),[o,a,l]=[new G,new G,new Pn],c=[],h=[...Ph];return s.refresh=({time:d=0,poses:u})=>{let f=t.length-1;for(;f>0&&t[f]>=d;)f--;let m=(t.length-1)/t[t.length-1],y=Math.ceil(r.length*m*ix/yT)||1;s.clear(),r.forEach((p,g)=>{if(!p)return;let b=(E,T)=>{c.copyWithin(3,0,3),o.fromArray(p).applyQuaternion(l.fromArray(E,T+3)),o.add(a.fromArray(E,T)).toArray(c)};c.length=6,b(u,7*g);for(let E=f-f%y;E>=0&&(h[3]=.9*(1-(d-t[E])/ix),!(h[3]<=0));E-=y)b(e,7*(E*r.length+g)),Ss(s,c,0,3,1.25*Co.lines,h)})},s}function ox(i,e){let{bodies:t,joints:n=[],centers:s=[]}=i.geometry,r=Co.arrows,o=d=>{for(let u of t.keys())xT.forEach((f,m)=>{let y=[0,0,0,0,0,0].fill(e,3+m,4+m);Ss(d,y,0,3,.8*r,f,u)})},a=d=>{for(let{body:u,kind:f,anchor:m,axis:y}of n){let p=b=>m.map((E,T)=>E+b*e*y[T]),g=[...p(-.6),...p(1.1)];f!=="ball"&&Ss(d,g,0,3,r,Rf,u),f==="slide"&&Ss(d,[...m,...p(-1.1)],0,3,r,Rf,u)}},l=d=>{for(let{body:u,anchor:f}of n)Ss(d,f,0,0,3.5,Rf,u)},c=d=>{for(let[u,f]of s.entries())Ss(d,f,0,0,5,_T,u)},{times:h=[]}=i;return[t.length&&Lh("frames","arrow",o),n.length&&Lh("joints","arrow",a),n.length&&Lh("joints","sphere",l),s.length&&Lh("com","sphere",c),t.length&&h.length>1&&bT(i,h)].filter(d=>d instanceof ii)}var ST=3e4,MT=100,ax=500,wT=400;function qs(i,e){return new Float64Array(i).sort()[Math.floor((i.length-1)*e)]??0}function Wa(i,e){let t=new G;for(let n=0;n<i.length;n+=4)e(t.fromArray(i,n),i[n+3])}function ri(i){let e=new pi;return Wa(i,(t,n)=>{e.expandByPoint(t.addScalar(n)).expandByPoint(t.addScalar(-2*n))}),e}var Vn=i=>i.getSize(new G).length()/2,lx=new WeakMap;function Cf({kind:i,size:e,mesh:t,pose:n=si}){let[s,r]=e,[o,a]=[new G().fromArray(n),Ha(n)],l=(u,f)=>[...u.applyQuaternion(a).add(o),f];if(i==="sphere")return[...o,s];if(i==="capsule")return[r,-r].flatMap(u=>l(new G(0,0,u),s));let c=i==="cylinder"||i==="cone"?new G(s,s,r):new G(...e),h=new pi(new G(-1,-1,-1),new G(1,1,1));t&&(h=lx.get(t)??h.setFromArray(t.vertices),lx.set(t,h));let d=(u,f)=>u&f?h.max:h.min;return(h.isEmpty()?[]:[0,1,2,3,4,5,6,7]).flatMap(u=>l(new G(d(u,1).x,d(u,2).y,d(u,4).z).multiply(c),0))}function cx(i,e){let t=Math.min(i,Math.max(2,Math.floor(e)));return Array.from({length:t},(n,s)=>Math.round(s*(i-1)/(t-1||1)))}function hx({geometry:i,poses:e,deformables:t=[]}){let{bodies:n,hidden:s=[]}=i,r=i.shapes.filter(v=>!s.includes(v.layer??"")&&v.color?.[3]!==0),o=r.length?r:i.shapes,a=[],l=[],c=n.map(()=>[]);for(let v of o)v.kind==="plane"?l.push(Cf(v)):xi(v)<0?a.push(Cf(v)):c[xi(v)].push(...Cf(v));let h=[];c.forEach((v,x)=>{if(!v.length)return;let A=ri(v);h.push(Vn(A)/Math.sqrt(3)),o.length>wT&&(c[x]=[...A.getCenter(new G),Vn(A)])});let d=t.filter(v=>v.count&&!s.includes(v.layer??"")),u=d.map(({positions:v,count:x})=>v.length/(3*x)),f=n.length?e.length/(7*n.length):u[0]??0,m=c.reduce((v,x)=>v+x.length/4,d.length&&ax),y=cx(f,Math.min(MT,ST/m)),p=[],[g,b,E]=[new G,new G,new Pn];c.forEach((v,x)=>{let A=[];for(let O of y){let I=7*(O*n.length+x);b.fromArray(e,I),E.fromArray(e,I+3).normalize();for(let N=0;N<v.length;N+=4)g.fromArray(v,N).applyQuaternion(E).add(b),A.push(g.x,g.y,g.z,v[N+3])}A.length&&p.push({balls:A,perFrame:v.length/4})}),d.forEach(({positions:v,count:x,radius:A=0,triangles:O},I)=>{for(let W of cx(x,ax/d.length)){let D=y.flatMap(V=>{let H=3*(Math.min(V,u[I]-1)*x+W);return[...g.fromArray(v,H),O?0:A]});p.push({balls:D,perFrame:1})}let N=new pi().setFromArray(v.subarray(0,3*x));h.push(Math.max(A,Vn(N)/10))});let T=(h.length?h:a.map(ri).map(Vn)).filter(v=>v>0),P=o.find(v=>Af(v));return{paths:p,fixtures:a,planes:l,frames:y,ground:P,grain:qs(T,.5)||.1}}var ux=1024,[TT,dx,AT]=[0,1,2],ET=[.2,.5,.8,1],Nh=class{actor;index;batches;poses;survey;offset=new G;color;visible=!0;highlighted=null;frame;#t;#e=new Set;constructor(e,t){let{geometry:n,poses:s,deformables:r}=e;this.actor=e,this.index=t,this.color=e.color??ET,this.survey=hx(e),this.batches=[...J0(e),...nx(e),...ox(e,1.8*this.survey.grain)];let o=2*(n.bodies.length+1),[a,l]=[Math.min(o,ux),Math.ceil(o/ux)];this.#t=new Float32Array(4*a*l),this.#t.set([0,0,0,dx,0,0,0,1]),this.poses=new xo(this.#t,a,l,ni,zn),this.frame={poses:s.subarray(0,7*n.bodies.length),deformables:r?.map(({positions:c,count:h})=>c.subarray(0,3*h))}}setFrame(e){this.frame=e,this.#e.clear()}prepare(e){return this.#e.has(this.poses)||this.#i(),this.#e.add(this.poses),this.batches.filter(t=>e(t)?(this.#e.has(t)||t.refresh?.(this.frame),this.#e.add(t),t.count):!1)}dispose(){this.poses.dispose();for(let e of this.batches)e.geometry.dispose()}#i(){let{poses:e,awake:t}=this.frame,n=this.#t,s=this.actor.geometry.bodies.length;for(let r=0,o=0,a=8;r<s;r++,o+=7,a+=8){let l=0,c=0;for(let u=0;u<3;u++)n[a+u]=e[o+u],l+=e[o+u];for(let u=3;u<7;u++)c+=e[o+u]*e[o+u];let h=1/Math.sqrt(c);for(let u=3;u<7;u++)n[a+u+1]=e[o+u]*h;let d=Number.isFinite(l+c+h);n[a+3]=d?t&&!t[r]?AT:dx:TT}this.poses.needsUpdate=!0}};var Pf=`// DEPTH draws the shadow maps and PICK what is under the pointer. PLANE and TEXTURE vary the rest.
precision highp float;
precision highp int;

in vec3 world, facing, local;
in vec2 texel;
flat in vec4 paint, surface, extent;
out vec4 result;

#if defined(DEPTH)

void main() {
  float nearness = 1. - gl_FragCoord.z;
  result = vec4(nearness * nearness);
}

#elif defined(PICK)

uniform int actor;
uniform vec3 eye;
uniform bool asksDistance;

void main() {
  uint bits = asksDistance ? floatBitsToUint(distance(eye, world)) : uint(actor) << 22 | uint(surface.w);
  result = vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.;
}

#else

uniform highp sampler2DShadow shadowMap;
uniform sampler2D contactMap, picture;
uniform mat4 toShadow, toContact;
uniform vec3 eye, light, focus;
uniform vec4 viewport;
uniform vec3 contact; // The blur's radius, its mip level, and the shadow's strength.
uniform vec2 repeat;
uniform float softness, reach, cell, dark, ghost;
uniform int projection;
uniform bool showsSpin, isOverlay;

vec2 spiral(int i, float count) {
  float angle = float(i) * 2.39996;
  return vec2(cos(angle), sin(angle)) * sqrt((float(i) + .5) / count);
}

float insideMap(vec2 at) {
  vec2 edge = abs(at - .5);
  return 1. - smoothstep(.45, .5, max(edge.x, edge.y));
}

// The taps lie in the surface's own plane, so that a wide blur needs no large bias.
float shadowed(vec3 n) {
  vec3 side = normalize(cross(n, abs(n.z) < .9 ? vec3(0, 0, 1) : vec3(1, 0, 0))) * softness;
  vec3 at = (toShadow * vec4(world + n * softness * .7, 1)).xyz * .5 + .5;
  mat2x3 across = mat3(toShadow) * mat2x3(side, cross(n, side)) * .5;
  float lit = 0.;
  for (int i = 0; i < 10; i++) lit += textureLod(shadowMap, at + across * spiral(i, 10.), 0.);
  return (1. - lit / 10.) * insideMap(at.xy);
}

#ifdef TEXTURE
vec4 textured() {
  if (projection < 2) {
    return texture(picture, projection == 0 ? texel * repeat : local.xy * vec2(1, -1) * repeat + .5);
  }
  vec3 d = local * vec3(repeat, 1), a = abs(d);
  float most = max(a.x, max(a.y, a.z));
  d /= most;
  vec3 face = a.x == most ? vec3(-d.z * d.x, -d.y, .5 - .5 * d.x)
    : a.y == most ? vec3(d.x, d.z * d.y, 2.5 - .5 * d.y)
    : vec3(d.x * d.z, -d.y, 4.5 - .5 * d.z);
  // The level comes from the direction, which has no seams, and no tap strays into the next face.
  float width = float(textureSize(picture, 0).x);
  float texels = max(1., .5 * width * max(length(dFdx(d)), length(dFdy(d))));
  float limit = max(0., 1. - 2. * texels / width);
  vec2 at = clamp(face.xy, -limit, limit) * .5 + .5;
  return textureLod(picture, vec2(at.x, (at.y + round(face.z)) / 6.), log2(texels));
}
#endif

void main() {
  vec4 base = paint;
#ifdef TEXTURE
  base *= textured();
#endif
  vec3 n = normalize(facing);

#ifdef PLANE
  vec3 fromFocus = world - focus;
  float fade = 1. - smoothstep(.3, 1., length(fromFocus - n * dot(fromFocus, n)) / reach);
  vec2 lines = local.xy / cell, perPixel = fwidth(lines);
  if (fade < .004) discard;
  vec2 onLine = (1. - min(abs(fract(lines + .5) - .5) / perPixel, 1.)) * (1. - smoothstep(.03, .25, perPixel));
  float grid = max(onLine.x, onLine.y);
  float shade = shadowed(n) * smoothstep(0., .3, dot(n, light)) * mix(.2, .42, dark);

  vec3 at = (toContact * vec4(world, 1)).xyz * .5 + .5;
  float near = 0.;
  for (int i = 0; i < 8; i++) near += textureLod(contactMap, at.xy + contact.x * spiral(i, 8.), contact.y).r;
  if (abs(at.z) < .05) shade += (1. - shade) * near / 8. * contact.z * insideMap(at.xy);

  if (extent.w < 0.) {
    // With no colour of its own a floor is a wash of ink, so that the page shows through.
    float ink = mix(.075, .085, dark) + .07 * grid + .3 * length(n.xy);
    base = vec4(mix(vec3(.27, .33, .43), vec3(.8, .86, 1), dark), min(ink, .25));
  } else {
    base.rgb *= .8 + .2 * max(dot(n, light), 0.);
#ifndef TEXTURE
    base.rgb = mix(base.rgb, vec3(step(base.g, .4)), .08 * grid);
#endif
  }
  vec2 edge = smoothstep(0., .16, .5 - abs((gl_FragCoord.xy - viewport.xy) / viewport.zw - .5));
  result = vec4(base.rgb * base.a * (1. - shade), mix(base.a, 1., shade)) * fade * edge.x * edge.y;

#else
  vec3 view = normalize(eye - world);
  if (gl_FrontFacing == (sign(extent.x) * sign(extent.y) * sign(extent.z) < 0.)) {
    n = -n;
    base.rgb *= .88;
  }
  vec3 sides = clamp(local / max(fwidth(local), 1e-12), -1., 1.);
  if (showsSpin) {
    vec3 other = dot(base.rgb, vec3(.3, .6, .1)) > .75 ? base.rgb * .8 : mix(base.rgb, vec3(1), .3);
    base.rgb = mix(base.rgb, other, .5 + .5 * sides.x * sides.y * sides.z);
  }
  vec3 albedo = pow(base.rgb, vec3(2.2));
  float toLight = dot(n, light), toEye = max(dot(n, view), 0.), rim = pow(1. - min(toEye, 1.), 3.);
  float sun = smoothstep(-.1, 1., toLight) * .4 + max(toLight, 0.) * .6;
  if (!isOverlay && toLight > -.1) sun *= 1. - .85 * shadowed(n);
  float rough = clamp(surface.x, .12, 1.), metal = surface.y;
  float gloss = pow(max(dot(n, normalize(light + view)), 1e-4), 2. / pow(rough, 4.) - 1.);
  float sky = smoothstep(-.3 - rough, .3 + rough, reflect(-view, n).z);
  vec3 lit = albedo * mix(.29 + .13 * n.z + .3 * toEye + .48 * sun, .2 + .65 * sky + .25 * sun, .7 * metal);
  lit += mix(vec3(.3), albedo, metal) * gloss * sun * (1. - rough) * 1.2;
  lit += albedo * surface.z + rim * sky * mix(.03, .07, dark);
  // A ghost is clear in the middle and firm at its outline.
  float alpha = base.a * mix(1., .25 + .55 * (1. - toEye), ghost);
  result = vec4(pow(min(lit, 1.), vec3(1. / 2.2)) * alpha, alpha);
#endif
}

#endif
`;var If=`// Places one instance of a shape on its body. The bodies' poses come from a texture, so a frame
// costs one upload however many shapes there are.
precision highp float;

uniform highp sampler2D poses;
uniform mat4 viewProjection;
uniform vec3 offset, focus;
uniform vec4 tint, neutral;
uniform vec2 alphaRange;
uniform float pixel, reach, highlighted;
uniform bool inPixels, isArrow;

in vec4 position; // w says which way size.w moves the vertex along z: a capsule's caps keep round.
in vec3 normal;
in vec2 uv;
in vec4 place, turn, size, color, finish;

out vec3 world, facing, local;
out vec2 texel;
flat out vec4 paint, surface, extent;

vec3 rotate(vec4 q, vec3 v) {
  return v + 2. * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

vec4 poseTexel(int i) {
  return texelFetch(poses, ivec2(i & 1023, i >> 10), 0);
}

void main() {
  int row = 2 * int(place.w + 1.);
  vec4 body = poseTexel(row), spin = poseTexel(row + 1);
  vec3 origin = offset + body.xyz + rotate(spin, place.xyz);
  vec3 scale = size.xyz;
  if (inPixels) scale *= pixel * abs((viewProjection * vec4(origin, 1)).w);
  if (isArrow) scale = min(scale, size.w / 5.);
#ifdef PLANE
  // Only the part around the action is drawn.
  vec4 back = vec4(-1, -1, -1, 1);
  vec2 middle = rotate(turn * back, rotate(spin * back, focus - origin)).xy;
  vec2 limit = mix(size.xy, vec2(1e20), equal(size.xy, vec2(0)));
  local = vec3(clamp(middle + position.xy * reach, -limit, limit), 0);
  texel = vec2(1, -1) * local.xy / mix(2. * size.xy, vec2(1), equal(size.xy, vec2(0))) + .5;
  facing = normal;
#else
  local = position.xyz * scale + vec3(0, 0, position.w * size.w);
  texel = uv;
  vec3 shape = scale / max(abs(scale.x), max(abs(scale.y), abs(scale.z)));
  facing = normal / mix(shape, vec3(1e-6), equal(shape, vec3(0)));
#endif
  facing = rotate(spin, rotate(turn, normalize(facing)));
  world = origin + rotate(spin, rotate(turn, local));
  extent = vec4(scale + vec3(0, 0, size.w), color.r);
  surface = finish;

  // A red of -1 stands for the actor's colour, and -2 for the neutral one.
  paint = color.r < 0. ? (color.r < -1.5 ? neutral : tint) * vec4(1, 1, 1, color.a) : color;
  if (body.w > 1.5) paint.rgb = mix(paint.rgb, vec3(.56, .62, .72), .75);
  if (place.w == highlighted) {
    paint.rgb = mix(paint.rgb, vec3(1, .85, .3), .45);
    surface.z += .15;
  }
  bool shown = body.w > .5 && paint.a >= alphaRange.x && paint.a < alphaRange.y;
  gl_Position = shown ? viewProjection * vec4(world, 1) : vec4(2, 2, 2, 1);
}
`;var Sr=1024,Xa=256,Lf={};for(let[,i]of(If+Pf).matchAll(/uniform (?:highp )?\w+ (.*?);/g))for(let e of i.split(/, ?/))Lf[e]={value:null};function is(i){for(let e in i)Lf[e].value=i[e]}var Dh=null,Fh=class i{renderer;shadowMap=new En(Sr,Sr,{format:To,depthTexture:Object.assign(new Ni(Sr,Sr),{compareFunction:Ua,minFilter:wn,magFilter:wn})});contactMap=new En(Xa,Xa,{format:To,generateMipmaps:!0,minFilter:vs});pickMap=new En(1,1);#t=new Map;#e=new Set;static shared(){if(Dh)return Dh;let e=Object.assign(document.createElement("canvas"),{width:1,height:1}),t=e.getContext("webgl2");return Dh=t&&new i(e,t),Dh}constructor(e,t){this.renderer=new Eh({canvas:e,context:t}),this.renderer.autoClear=this.renderer.sortObjects=!1;for(let n of["webglcontextlost","webglcontextrestored"])e.addEventListener(n,()=>{for(let s of this.#e)s(this.lost)})}get lost(){return this.renderer.getContext().isContextLost()}use(e,t){this.#e.add(t),e.addEventListener("abort",()=>{if(this.#e.delete(t),is({poses:null,picture:null}),this.renderer.renderLists.dispose(),!this.#e.size){this.renderer.setSize(1,1,!1);for(let n of[this.shadowMap,this.contactMap,this.pickMap])n.dispose()}})}clear(e){this.renderer.setRenderTarget(e),this.renderer.setClearColor(0,0),this.renderer.state.buffers.depth.setMask(!0),this.renderer.clear()}begin(e,t){let n=this.renderer.domElement;(e>n.width||t>n.height)&&this.renderer.setSize(Math.max(e,n.width),Math.max(t,n.height),!1),this.clear(null)}copyTo(e,t,n){(e.width!==t||e.height!==n)&&Object.assign(e,{width:t,height:n});let s=this.renderer.domElement,r=e.getContext("2d");r.clearRect(0,0,t,n),r.drawImage(s,0,n-s.height)}material(e,t,n,s){let r=`${e} ${t} ${n} ${s}`,o=this.#t.get(r);return o||(o=new yo({glslVersion:Oa,vertexShader:If,fragmentShader:Pf,uniforms:Lf,defines:Object.fromEntries(e.match(/\w+/g)?.map(a=>[a,1])??[]),side:t?gi:ji,blending:n?Fc:_s,blendSrc:Uc,depthWrite:s,polygonOffset:!s,polygonOffsetFactor:-1,polygonOffsetUnits:-4}),this.#t.set(r,o)),o}};var[fx,px,PT]=[7.5,24,1.2];function mx(i,e){let t=(l,c)=>+(e===c)-+(e===l),[n,s]=[t("ArrowRight","ArrowLeft"),t("ArrowDown","ArrowUp")],[r,o]=[t("d","a"),t("s","w")],a=t("+","-")+t("=","_");return i.orbit(n*fx,s*fx),i.pan(r*px,o*px),i.zoom(PT**a),e==="0"&&i.reset(),!!(n||s||r||o||a)||e==="0"}function gx(i,e,t){let{rig:n}=e,s=new Map,r=0,o,a=(h,d)=>i.addEventListener(h,d,{signal:t,passive:!1}),l=h=>[h.offsetX,h.offsetY],c=()=>{o?.(null),o=void 0};i.style.touchAction="pan-y",a("pointerdown",h=>{i.setPointerCapture(h.pointerId),s.set(h.pointerId,l(h)),c(),r=s.size>1?1/0:0,!r&&!h.button&&!h.shiftKey&&(o=e.grab(l(h)))}),a("pointermove",h=>{let d=s.get(h.pointerId),u=l(h);if(!d)return e.hover(u);let[f,m]=[u[0]-d[0],u[1]-d[1]],y=[...s.values()].find(p=>p!==d);if(s.set(h.pointerId,u),r+=Math.hypot(f,m),o)return o(u);if(y){let p=([g,b])=>Math.hypot(g-y[0],b-y[1])||1;n.zoom(p(d)/p(u)),n.pan(f/2,m/2)}else h.shiftKey||h.buttons&6?n.pan(f,m):h.pointerType!=="touch"||r>Math.abs(m)*1.5?n.orbit(-f*.4,-m*.4):r=0;e.hover(null),e.moved()}),a("pointerup",h=>{s.delete(h.pointerId)&&(c(),!(r>4||h.button)&&(e.hover(l(h)),e.click(l(h))))}),a("pointercancel",h=>{s.delete(h.pointerId),c()}),a("pointerleave",h=>h.pointerType!=="touch"&&e.hover(null)),a("touchmove",h=>{h.cancelable&&(o||h.targetTouches.length>1)&&h.preventDefault()}),a("wheel",h=>{if(!(h.ctrlKey||h.metaKey||e.wheelZooms()))return;h.preventDefault();let d=h.deltaY*(h.deltaMode?16:1);n.zoom(Math.exp(Math.max(-20,Math.min(20,d))/100)),e.moved()}),a("dblclick",()=>{n.reset(),e.moved()}),a("contextmenu",h=>h.preventDefault()),t.addEventListener("abort",c)}var xx=8,IT=1e3,LT=30,_x=3,NT=.84,Nf=i=>i.filter(Number.isFinite);function DT({survey:i,actor:e},t){if(t<0)return i.paths;let n=e.geometry.bodies.length;return i.paths.map(({balls:s,perFrame:r})=>({perFrame:r,balls:s.map((o,a)=>{let l=i.frames[Math.floor(a/4/r)];return a%4===3?o:o-e.poses[7*(l*n+t)+a%4]})}))}function yx(i,e,t){let n=new G;for(let m of t?[]:[0,1,2])n.setComponent(m,qs(Nf(i.map(({balls:y})=>y[m])),.5));let s=m=>{let y=0;return Wa(m,(p,g)=>{y=Math.max(y,p.distanceTo(n)+g||0)}),y},r=i.map(({balls:m,perFrame:y})=>s(m.slice(0,4*y))),o=t?1/0:i.length>2?LT*qs(r,.75):1e30,a=qs(Nf(r).filter(m=>m<=o),1)||1,l=i.map(({balls:m})=>s(m)),c=Math.max(a,qs(l,.75)),h=t?2*a:Math.min(xx*c,IT*a),d=Math.max(a,qs(l.filter(m=>m<=h),1)),u=l.some(m=>m<=h)||t?d:xx*a,f=[];for(let{balls:m}of i)Wa(m,(y,p)=>{y.distanceTo(n)+p<=u&&y.z>e-2*a&&f.push(y.x,y.y,y.z,p)});return f}function vx(i,e){let{fixtures:t,planes:n,ground:s}=i.survey,r=DT(i,e);if(e>=0){let p=yx(r,-1/0,!0);return p.length?p:[0,0,0,i.survey.grain]}let o=s||!t.length?-1/0:ri(t.flat()).min.z,a=qs(Nf(r.map(({balls:p})=>p[2])),0),l=yx(r,Math.min(o,a),!1);if(!l.length){let p=(t.length?t:n).flat();return Vn(ri(p))?p:[0,0,0,1]}let c=ri(l),h=Vn(c)||i.survey.grain,d=c.getCenter(new G),u=t.filter(p=>{let g=ri(p);return Vn(g)<_x*h&&g.distanceToPoint(d)<_x*h}),f=s?.pose?.[2]??0,m=s&&Math.abs(c.min.z-f)<h,y=[...d,Vn(c)?0:h];return l.concat(u.flat(),y,m?[d.x,d.y,f,0]:[])}function Mr(i,e){let[t,n]=[i*Math.PI/180,e*Math.PI/180],s=new G(Math.cos(n)*Math.cos(t),Math.cos(n)*Math.sin(t),Math.sin(n)),r=new G(Math.sin(t),-Math.cos(t),0);return{right:r,up:r.clone().cross(s),forward:s}}function bx(i,e,t,n){let s=ri(i),r=n??s.getCenter(new G),o=r.clone(),a=1.2*Vn(s);return[e.right,e.up].forEach((l,c)=>{let h=t[c]*NT,[d,u]=[-1/0,-1/0];Wa(i,(f,m)=>{let y=f.sub(r).dot(l),p=m*Math.sqrt(1+h*h)-h*f.dot(e.forward);d=Math.max(d,p+y),u=Math.max(u,p-y)}),n||o.addScaledVector(l,(d-u)/2),a=Math.max(a,(n?Math.max(d,u):(d+u)/2)/h)}),{target:o,distance:a}}var[FT,UT]=[28,45],OT=150,BT=1.25;function kT(i){let e=({actor:n,index:s})=>n.slot??s;return[...new Set(i.map(e))].sort((n,s)=>n-s).map(n=>i.filter(s=>e(s)===n))}var Sx=i=>ri(i).getSize(new G);function zT(i,e,t){let n=ri(e),s=n.getCenter(new G);return{x:0,y:0,width:0,height:0,actors:i.map(({index:r})=>r),figures:i,action:e,center:s,radius:Vn(n),follows:t,target:s,distance:1,slopes:[1,1]}}var Po=class{panes;azimuth;elevation;fov;isRow;#t={};#e;constructor(e,{layout:t,spacing:n,columns:s,camera:r,follow:o}){let a=e.find(({actor:v})=>v.camera)?.actor.camera,l=kT(e);this.isRow=t==="row"&&l.length>1;let c=this.isRow||o?{...a,distance:null,target:null}:a;for(let[v,x]of[c,r].flatMap(A=>Object.entries(A??{})))x!=null&&Object.assign(this.#t,{[v]:x});this.#e=s;let h=({actor:v})=>o?v.geometry.bodies.indexOf(o):-1,d=v=>v.find(x=>h(x)>=0),f=t!=="row"&&t!=="overlay"?l:e.length?[e]:[],m=new Map;for(let v of f)for(let x of v){let A=d(v)&&h(x)<0;m.set(x,A?[]:vx(x,h(x))),x.offset.set(0,0,0)}let y=v=>[].concat(...v.map(x=>{let A=[...x.offset,0];return m.get(x)?.map((O,I)=>O+A[I%4])??[]}));if(this.isRow){let v=Sx(y(e)),x=v.x>2*v.y?"y":"x",A=n??BT*Math.max(v[x],v.length()/6);for(let[O,I]of l.entries())for(let N of I)N.offset[x]=(O-(l.length-1)/2)*A}let p=y(e),g=Vn(ri(p)),b=f.map(v=>f.length>1?y(v):p),E=b.some(v=>g<1.5*Vn(ri(v)));this.panes=f.map((v,x)=>{let A=d(v),O=A&&{figure:A,body:h(A)},I=f.every(N=>!d(N)==!A);return zT(v,E&&I?p:b[x],O)});let T=Sx(this.panes[0]?.action??[]),P=T.z<.3*Math.min(T.x,T.y);this.azimuth=this.#t.azimuth??(T.y>1.5*T.x?160:110),this.elevation=this.#t.elevation??(P?-32:-20),this.fov=Math.min(this.#t.fov??(this.#t.distance?UT:FT),170)}resize(e,t){let{panes:n}=this,s=Math.min(this.#e||this.#s(e,t),n.length),r=Math.ceil(n.length/s),o={width:e/s,height:t/r},a=this.#n(o.width/o.height),l=new Map;n.forEach((h,d)=>{let u=l.get(h.action)??this.#i(h,a);l.set(h.action,u);let[f,m]=[d%s*o.width,Math.floor(d/s)*o.height];Object.assign(h,o,u,{x:f,y:m,slopes:a})});let c=Math.max(...n.map(({distance:h})=>h));for(let h of n)h.distance=this.#t.distance??(h.distance>c/4?c:h.distance)}#i({action:e,follows:t},n){let{target:s}=this.#t,r=s&&!t?new G(...s):void 0;return bx(e,Mr(this.azimuth,this.elevation),n,r)}#n(e){let t=Math.tan(this.fov*Math.PI/360);return[t*Math.max(1,e),t/Math.min(1,e)]}#s(e,t){let n=this.panes.length,[s,r]=[1,0];for(let o=1;o<=n&&n>1;o++){let a=Math.ceil(n/o);if(Math.ceil(n/a)!==o)continue;let[l,c]=[e/a,t/o],d=Math.min(l,c)/this.#i(this.panes[0],this.#n(l/c)).distance*Math.min(1,l/OT)**2;d>1.15*r&&([s,r]=[a,d])}return s}};var[VT,GT]=[.02,30];function Df({right:i,up:e,forward:t},n){return new Lt().makeBasis(i,e,t.clone().negate()).setPosition(n).invert()}function HT({follows:i}){let e=new G;if(!i)return e;let{frame:t,actor:n}=i.figure,s=7*n.geometry.bodies.length;e.fromArray(t.poses,7*i.body);let r=()=>!Number.isFinite(e.length());for(let o=n.poses.length-s;o>=0&&r();o-=s)e.fromArray(n.poses,o+7*i.body);return r()?new G:e}var Uh=class{layout;#t=0;#e=0;#i=1;#n=new G;constructor(e){this.layout=e}get azimuth(){return this.layout.azimuth+this.#t}get elevation(){return this.layout.elevation+this.#e}reset(){this.#t=this.#e=0,this.#i=1,this.#n.set(0,0,0)}orbit(e,t){this.#t+=e,this.#e=Math.max(-90,Math.min(90,this.elevation+t))-this.layout.elevation}zoom(e){this.#i=Math.max(VT,Math.min(GT,this.#i*e))}pan(e,t){let[n]=this.layout.panes;if(!n?.height)return;let{right:s,up:r}=Mr(this.azimuth,this.elevation),o=2*n.slopes[1]*this.#i/n.height;this.#n.addScaledVector(s,-e*o).addScaledVector(r,t*o)}shot(e){let t=Mr(this.azimuth,this.elevation),n=HT(e),s=n.clone().add(e.target).addScaledVector(this.#n,e.distance),r=e.distance*this.#i,o=s.clone().addScaledVector(t.forward,-r),a=n.add(e.center),l=r/50,c=50*Math.max(r,e.radius,o.distanceTo(a)),[h,d]=e.slopes.map(f=>f*l),u=new Lt().makePerspective(-h,h,d,-d,l,c).multiply(Df(t,o));return{...t,eye:o,target:s,focus:a,distance:r,viewProjection:u}}};var[WT,XT,Oh,Ff]=[[vr,9],[.004,vr],[.004,9],[.55,9]],qT={light:[.78,.79,.82,1],dark:[.47,.49,.54,1]},YT=["uv","planar","cube"],Mx=2.5,Bh=new ga,$T=new mr;function wx(i,e,t,n,s){return new Lt().makeOrthographic(-t,t,t,-t,n,s).multiply(Df(i,e))}function Tx(i,e){let t=i.figures.filter(({actor:r})=>!r.ghost),n=[...t.filter(({visible:r})=>r),...t,...i.figures],s=n.find(({batches:r})=>r.some(o=>o.style.plane==="floor"));return i.figures.flatMap(r=>{let{actor:o,offset:a,visible:l}=r,c=n.find(d=>d.offset.equals(a)&&(o.ghost||d.actor.geometry===o.geometry)),h=({style:d})=>d.plane==="floor"?r===s:d.isStatic?r===c:l;return r.prepare(d=>h(d)&&e(d.style.layer??"")).map(d=>({figure:r,batch:d}))})}var kh=class{dark=!1;#t;#e=new Map;constructor(e){this.#t=e}dispose(){for(let e of this.#e.values())e.dispose();this.#e.clear()}paint(e,t,n,s,r,o){let{renderer:a}=this.#t,l=({figure:E,batch:T})=>E.actor.ghost&&!T.style.isStatic,c=s.filter(({batch:E})=>E.style.plane),h=s.filter(({batch:E})=>rx.includes(E.style.layer??"")),d=s.filter(E=>!E.batch.style.plane&&!h.includes(E)),u=d.filter(E=>!l(E)),f=u.filter(({batch:{style:E}})=>!E.isOverlay&&!E.inPixels);this.#i(t,n),this.#n(e,t,n,o?f:[]);let[m,y,p,g]=r;a.setViewport(m,y,p,g),a.setRenderTarget(null),is({viewProjection:n.viewProjection,viewport:r});let b=({figure:E,batch:T})=>T.hasClear||E.color[3]<vr;this.#s(u.filter(({batch:E})=>E.hasSolid),WT,"",!1,!0,c),this.#s(u.filter(b),XT,"",!0,!1),this.#s(d.filter(l),Oh,"",!0,!1),h.length&&(a.state.buffers.depth.setMask(!0),a.clearDepth(),this.#s(h,Oh,"",!0,!0))}pick(e,t,n,s,r){let{renderer:o,pickMap:a}=this.#t,l=n.filter(({batch:u})=>!u.style.isOverlay&&!u.style.plane),c=new Lt().makeScale(e.width,e.height,1).multiply(new Lt().makeTranslation(-s,-r,0));this.#i(e,t),is({viewProjection:c.multiply(t.viewProjection)});let h=new Uint8Array(4),d=(u,f)=>(is({asksDistance:f}),this.#t.clear(a),this.#s(l,u,"PICK",!1,!0),o.readRenderTargetPixels(a,0,0,1,1,h),new DataView(h.buffer));for(let u of[Ff,Oh]){let f=d(u,!1).getUint32(0,!0),m=f%2**22;if(!m)continue;let y=t.forward.clone();y.addScaledVector(t.right,e.slopes[0]*s),y.addScaledVector(t.up,e.slopes[1]*r);let p=y.setLength(d(u,!0).getFloat32(0,!0)).add(t.eye);return{actor:f>>>22,id:m,point:p}}return null}#i(e,{eye:t,focus:n,distance:s,target:r}){let o=s*Math.min(...e.slopes),a=Math.max(e.radius,e.distance*Math.min(...e.slopes))/4,l=10**Math.floor(Math.log10(a));is({eye:t,focus:n,reach:Math.max(2.2*e.radius,1.8*o)+n.distanceTo(r),cell:l*(a>5*l?5:a>2*l?2:1),pixel:2*e.slopes[1]/e.height,dark:+this.dark,neutral:qT[this.dark?"dark":"light"]})}#n(e,t,n,s){let{shadowMap:r,contactMap:o}=this.#t,{grain:a}=t.figures[0].survey,l=1.5*n.distance*Math.max(...t.slopes),c=l<t.radius,h=c?n.target:n.focus,d=c?1.5*l:Math.max(1.5*t.radius,l/1.5),u=Mr(e.azimuth-55,-62),f=Math.max(Math.min(a/6,d/60),2*Mx*d/Sr),m=f*Sr/(2*Mx),y=4*Math.max(m,t.radius),p=wx(u,h,m,-y,y);is({viewProjection:p}),this.#t.clear(r),this.#s(s,Ff,"DEPTH",!1,!0);let g=t.figures.find(({survey:N})=>N.ground),b=g?.survey.ground?.pose??si,E=(N,W,D)=>new G(N,W,D).applyQuaternion(Ha(b)),T={right:E(1,0,0),up:E(0,-1,0),forward:E(0,0,1)},P=new G().fromArray(b).add(g?.offset??new G),v=h.clone().sub(P).projectOnPlane(T.forward).add(P),x=Math.max(2*a,d/25),A=wx(T,v,d,-x/40,x);g&&(is({viewProjection:A}),this.#t.clear(o),this.#s(s,Ff,"DEPTH",!1,!0));let O=Math.max(x/8/d,1.5/Xa),I=g&&s.length?this.dark?.7:.5:0;is({toShadow:p,toContact:A,softness:f,light:u.forward.negate(),shadowMap:r.depthTexture,contactMap:g?o.texture:null,contact:[O,Math.log2(.7*O*Xa),I]})}#s(e,t,n,s,r,o=[]){Bh.children=[...o,...e].map(({figure:a,batch:l})=>{let{mesh:c,style:h}=l,{texture:d,projection:u="uv",repeat:f=[1,1]}=h.material??{},m=n||`${h.plane?"PLANE":""} ${d?"TEXTURE":""}`,y=!!h.isMesh||n==="DEPTH",p=this.#t.material(m,y,s||!!h.plane,r);return c.material=p,l.geometry.instanceCount=l.count,c.onBeforeRender=()=>{is({poses:a.poses,offset:a.offset,tint:a.color,actor:a.index,highlighted:a.highlighted??-2,ghost:+(!!a.actor.ghost&&!h.isStatic),alphaRange:h.plane?Oh:t,inPixels:!!h.inPixels,isArrow:!!h.isArrow,isOverlay:!!h.isOverlay,showsSpin:!!h.showsSpin,picture:d&&!n?this.#r(d):null,projection:YT.indexOf(u),repeat:f}),p.uniformsNeedUpdate=!0},c}),Bh.children.length&&this.#t.renderer.render(Bh,$T),Bh.children=[]}#r(e){let t=this.#e.get(e);return t||(t=new In(e,void 0,dr,dr),Object.assign(t,{flipY:!1,anisotropy:8,needsUpdate:!0}),this.#e.set(e,t)),t}};var ZT=2,JT=4096,KT=80,Io=class i{wheelZooms=!1;#t;#e;#i;#n;#s=new Uh(new Po([],{}));#r=new Map;#o=new AbortController;#l=new ResizeObserver(()=>this.#y()&&this.draw());#a=[];#c=[0,0];#d=0;#h=null;#u=0;static create(e,t={}){let n=Fh.shared();return n&&new i(e,t,n)}constructor(e,t,n){this.#t=e,this.#e=t,this.#i=n,this.#n=new kh(n);let{signal:s}=this.#o;n.use(s,o=>{t.onContext?.(o),this.#p()}),e.addEventListener("contextrestored",()=>this.#p(),{signal:s}),this.#l.observe(e);let r={rig:this.#s,wheelZooms:()=>this.wheelZooms,moved:()=>this.#p(),hover:o=>this.#b(o),click:o=>t.onClick?.(this.pick(...o)),grab:o=>this.#S(o)};gx(e,r,s)}setActors(e,t={},n=!1){this.#v(),this.#a=e.map((s,r)=>new Nh(s,r)),this.arrange(t,n)}arrange(e,t=!1){this.#s.layout=new Po(this.#a,e),t||this.#s.reset(),this.#c=[0,0],this.#y(),this.#p()}setFrames(e){for(let[t,n]of e.entries())this.#a[t]?.setFrame(n);this.#p()}setVisible(e,t){this.#_(e,{visible:t})}setColor(e,t){this.#_(e,{color:t})}setDark(e){this.#n.dark=e,this.#p()}highlight(e,t=-1){for(let n of this.#a)this.#_(n.index,{highlighted:n.index===e&&t>=0?t:null})}get layers(){let e=this.#a.flatMap(({batches:t})=>t.map(({style:n})=>n.layer??""));return[...new Set([...e,"shadows"])].filter(Boolean)}hasLayer(e){let t=({actor:r})=>r.geometry.hidden?.includes(e),n=({actor:r})=>r.marks?.some(o=>o.layer===e),s=!sx.includes(e)||this.#a.some(n);return this.#r.get(e)??(s&&!this.#a.some(t))}setLayer(e,t){this.#r.set(e,t),this.#p()}get views(){return this.#f.map(({x:e,y:t,width:n,height:s,actors:r})=>({x:e,y:t,width:n,height:s,actors:r}))}get camera(){let{azimuth:e,elevation:t,layout:n}=this.#s,s=n.panes[0]&&this.#s.shot(n.panes[0]),r=s?.target.toArray()??[0,0,0];return{azimuth:e,elevation:t,distance:s?.distance??1,target:r,fov:n.fov}}resetView(){this.#s.reset(),this.#p()}key({key:e}){let t=mx(this.#s,e.length>1?e:e.toLowerCase());return t&&this.#p(),t}draw(){cancelAnimationFrame(this.#d),this.#d=0,this.#c[0]||this.#y();let[e,t]=this.#c;if(!this.#m)return!1;let n=Math.min(devicePixelRatio,ZT,JT/Math.max(...this.#c)),s=a=>Math.round(a*n),[r,o]=[s(e)||1,s(t)||1];this.#i.begin(r,o);for(let a of this.#f){let[l,c]=[s(a.x),s(a.y+a.height)],h=[s(a.x+a.width)-l,c-s(a.y)],d=[l,o-c,...h],u=[a,this.#s.shot(a),this.#x(a)];this.#n.paint(this.#s.layout,...u,d,this.hasLayer("shadows"))}return this.#i.copyTo(this.#t,r,o),this.#h&&this.#b(this.#h),this.#e.onDraw?.(),!0}pick(e,t){let n=this.#g(e,t);if(!n||!this.#m)return null;let s=[2*(e-n.x)/n.width-1,1-2*(t-n.y)/n.height],r=this.#n.pick(n,this.#s.shot(n),this.#x(n),...s);if(!r)return null;let{actor:o,offset:a}=this.#a[r.actor],{shapes:l,bodies:c}=o.geometry,h=r.id<=l.length?r.id-1:-1,d=h<0?-1:xi(l[h]),u=l[h]??o.deformables?.[r.id-1-l.length],f=r.point.sub(a).toArray();return{actor:r.actor,body:d,shape:h,name:c[d]||u.name||"",point:f}}project(e,t){let n=this.#f.find(({actors:o})=>o.includes(e));if(!n)return[NaN,NaN];let{x:s,y:r}=new G(...t).add(this.#a[e].offset).applyMatrix4(this.#s.shot(n).viewProjection);return[n.x+n.width*(1+s)/2,n.y+n.height*(1-r)/2]}snapshot(e="transparent"){this.draw();let{width:t,height:n}=this.#t,s=new OffscreenCanvas(t,n),r=s.getContext("2d");return r.fillStyle=e,r.fillRect(0,0,t,n),r.drawImage(this.#t,0,0),s.convertToBlob()}dispose(){cancelAnimationFrame(this.#d),clearTimeout(this.#u),this.#l.disconnect(),this.#v(),this.#o.abort()}get#f(){return this.#s.layout.panes}get#m(){return this.#c[0]*this.#c[1]*this.#f.length>0&&!this.#i.lost}#g(e,t){return this.#f.find(n=>e>=n.x&&e<n.x+n.width&&t>=n.y&&t<n.y+n.height)}#x(e){return Tx(e,t=>this.hasLayer(t))}#v(){for(let e of this.#a)e.dispose();this.#n.dispose(),this.#a=[],this.#s.layout=new Po([],{})}#_(e,t){this.#a[e]&&Object.assign(this.#a[e],t),this.#p()}#p(){this.#o.signal.aborted||(this.#d||=requestAnimationFrame(()=>this.draw()))}#y(){let{clientWidth:e,clientHeight:t}=this.#t;return e===this.#c[0]&&t===this.#c[1]||(this.#c=[e,t],!e||!t)?!1:(this.#s.layout.resize(e,t),this.#e.onViews?.(this.views),!0)}#b(e){let{onHover:t}=this.#e;t&&(!e&&this.#h&&t(null,...this.#h),this.#h=e,e&&(this.#u||=window.setTimeout(()=>{this.#u=0,this.#h&&t(this.pick(...this.#h),...this.#h)},KT)))}#S(e){let t=this.#e.onGrab&&this.pick(...e),n=t&&this.#e.onGrab?.(t),s=this.#g(...e);if(!t||!n||!s)return;let{eye:r,right:o,up:a,forward:l}=this.#s.shot(s),c=new G(...t.point),d=2*c.clone().add(this.#a[t.actor].offset).sub(r).dot(l)*s.slopes[1]/s.height;return u=>{if(!u)return n(null);let f=c.clone().addScaledVector(o,(u[0]-e[0])*d);n(f.addScaledVector(a,(e[1]-u[1])*d).toArray())}}};var Ax='<div class="controls"><input class="scrubber" type="range" min="0" max="1" step="any" value="0" aria-label="Time"><span class="clock" aria-hidden="true"><span class="now"></span><span class="total"></span></span><select class="speed" aria-label="Speed" title="Speed"></select></div>';function zh(i){let e=Number(i.min);i.style.setProperty("--fill",`${(i.valueAsNumber-e)/(+i.max-e)||0}`)}function Uf({label:i,text:e,onChange:t,value:n,...s}){let r=Object.assign($e("input"),{type:"range"},s),o=$e("span","value");o.ariaHidden="true";let a=Math.max(...[s.min,n,s.max].map(c=>e(c).length));o.style.width=`${a+1}ch`;let l=c=>{r.valueAsNumber=c,o.textContent=r.ariaValueText=e(c),zh(r)};return r.oninput=()=>{l(r.valueAsNumber),t(r.valueAsNumber)},l(n),{element:Ex(i,r,o),set:l}}function Of(i,e,t,n){let s=$e("select","",...e.map(o=>new Option(o))),r=o=>{s.selectedIndex=o};return s.onchange=()=>n(s.selectedIndex),r(t),{element:Ex(i,s),set:r}}function Ex(i,e,...t){let n=$e("span","name",i);return n.title=e.ariaLabel=i,$e("label","field",n,e,...t)}var QT={play:"M6.5 4.5v11l9-5.5z",pause:"M6 4.5h1.5v11H6zm6.5 0H14v11h-1.5z",restart:"M4.5 8a5.8 5.8 0 1 1 0 4M4 4v4h4",step:"M5 5v10l7-5zm10 0v10",more:"M4 10h.5m5.25 0h.5m5.25 0h.5",expand:"M4 8V4h4m4 0h4v4m0 4v4h-4m-4 0H4v-4",shrink:"M8 4v4H4m12 0h-4V4m0 12v-4h4M4 12h4v4"},Rx="http://www.w3.org/2000/svg";function qa(i,e,t){let n=document.createElementNS(Rx,"svg");n.setAttribute("viewBox","0 0 20 20"),n.setAttribute("class",e),n.ariaHidden="true",n.appendChild(document.createElementNS(Rx,"path")).setAttribute("d",QT[e]),i.replaceChildren(n),i.title=i.ariaLabel=t}function wr(i,e,...t){let n=$e("button",i,...t);return n.type="button",n.onclick=e,n}function Lo(i,e,t){let n=wr("icon",t);return qa(n,i,e),n}var Vh=8,Gh=class{button=Lo("more","More",()=>{});panel=$e("div","menu");constructor(e){let{panel:t}=this;t.popover="auto",t.role="group",t.ariaLabel="More",this.button.popoverTargetElement=t,t.addEventListener("beforetoggle",n=>{n.newState==="open"&&(t.replaceChildren(...e().map(s=>this.#t(s))),this.#e())})}#t(e){if(typeof e=="string")return $e("p","",e);let t=$e("span","",e.label);if(e.checked!==void 0){let r=$e("input");return r.type="checkbox",r.checked=e.checked,r.onchange=()=>e.run(r.checked),$e("label","",t,r)}let n=$e("kbd","",e.key??"");return n.ariaHidden="true",wr("",()=>{e.keepOpen||this.panel.hidePopover(),e.run(!0)},t,n)}#e(){let{style:e}=this.panel,t=this.button.getBoundingClientRect();e.display="block",e.maxHeight="";let{offsetWidth:n,offsetHeight:s}=this.panel;e.display="";let r=innerHeight-t.bottom-Vh,o=t.top-Vh,a=r>=Math.min(s,o),l=Si(t.right-n,Vh,innerWidth-n-Vh);e.maxHeight=`${a?r:o}px`,e.left=`${scrollX+l}px`,e.top=`${scrollY+(a?t.bottom:t.top-Math.min(s,o))}px`}};var Cx=[.1,.25,.5,1,2,4],Ya=class{element=bi(Ax);#t=It(this.element,".scrubber");#e=It(this.element,".speed");#i=It(this.element,".now");#n=It(this.element,".total");#s;#r;constructor(e){let t=this.#t,n=new Gh(e.menu);this.#r=e,this.#s=Lo("play","Play",e.onToggle),this.element.prepend(this.#s,...e.buttons??[]),this.element.append(n.button,n.panel),this.#e.onchange=()=>e.onRate(Number(this.#e.value)),e.onSeek||t.remove(),t.oninput=()=>e.onSeek?.(t.valueAsNumber),t.onpointerdown=()=>e.onScrub?.(!0),t.onpointerup=t.onpointercancel=t.onblur=t.onchange=()=>e.onScrub?.(!1),e.fullscreen&&document.fullscreenEnabled&&this.#o(e.fullscreen),this.setRate(1),this.setTime(0)}setPlaying(e){qa(this.#s,e?"pause":"play",e?"Pause":"Play")}setRate(e){let t=[...new Set([...Cx,e])].sort((n,s)=>n-s);t.join()!==[...this.#e.options].map(({value:n})=>n).join()&&this.#e.replaceChildren(...t.map(n=>new Option(`${n}\xD7`,String(n)))),this.#e.value=String(e)}setTime(e,t){let n=t?Si(2-Math.floor(Math.log10(t)),2,7):2,s=e.toFixed(n),r=t?.toFixed(n);if(Ur(this.#i,s),Ur(this.#n,r?` / ${r} s`:" s"),t===void 0)return;let o=this.#t;this.#i.style.minWidth=`${r?.length}ch`,this.#s.disabled=o.disabled=this.#e.disabled=t===0,o.max=String(t),o.valueAsNumber=e,o.ariaValueText=`${s} of ${r} seconds`,zh(o)}toggleFullscreen(){let e=this.#r.fullscreen;(e?.matches(":fullscreen")?document.exitFullscreen():e?.requestFullscreen?.())?.catch(()=>{})}#o(e){let t=Lo("expand","Full screen",()=>this.toggleFullscreen());this.element.append(t),e.onfullscreenchange=()=>{let n=e.matches(":fullscreen");qa(t,n?"shrink":"expand",n?"Leave full screen":"Full screen"),this.#r.onFullscreen?.(n)}}};function eA(i){let e=$e("script"),t=new URL(i);return t.pathname+=".js",new Promise((n,s)=>{e.addEventListener("replay-data",r=>n(r.detail)),e.onload=e.onerror=()=>s(new Error(`${Hh(t)} could not be read.`)),e.src=t.href,document.head.append(e)}).finally(()=>e.remove())}var Hh=i=>i.pathname.split("/").pop();async function Wh(i,e){let t=new URL(i,document.baseURI);if(t.protocol==="file:")return eA(t);let n=()=>{throw new Error(`${Hh(t)} could not be fetched. Check the connection.`)},s=await fetch(t,{signal:e}).catch(n);if(!s.ok)throw new Error(`The server answered ${s.status} for ${Hh(t)}.`);return s.text().catch(n)}async function Px(i,e){let t=await Wh(i,e);try{return JSON.parse(t)}catch{throw new Error(`${Hh(new URL(i,document.baseURI))} is damaged.`)}}function Bf(i){let e=document.baseURI;return t=>Px(new URL(`assets/${t}.json`,new URL(i,e)))}var kf=i=>i instanceof Error?i.message:`${i}`;var Ix='.controls{display:flex;gap:2px;align-items:center;height:40px;direction:ltr}.icon{display:grid;flex:none;place-items:center;width:34px;height:34px}.icon svg{width:20px;height:20px;fill:none;stroke:currentcolor;stroke-width:1.5;stroke-linecap:round;stroke-linejoin:round;opacity:.8;pointer-events:none}.icon :is(.play,.pause,.step){fill:currentcolor}.icon .more{stroke-width:2.4}.clock{flex:none;margin:0 auto 0 6px;font-size:12px;white-space:pre}.now{display:inline-block;text-align:right}.total{color:var(--muted)}.speed{flex:none;width:44px;height:34px;font-size:12px;text-align:center;text-align-last:center;appearance:none}[type=range]{--filled: calc(7px + var(--fill, 0) * (100% - 14px));flex:1;width:0;min-width:48px;height:34px;border-radius:var(--radius);background:linear-gradient(90deg,var(--accent) var(--filled),var(--line) 0) center / 100% 3px no-repeat;direction:ltr;appearance:none;touch-action:pan-y}[type=range]::-webkit-slider-thumb{width:14px;height:14px;border-radius:50%;background:var(--accent);appearance:none}[type=range]::-moz-range-thumb{width:14px;height:14px;border:0;border-radius:50%;background:var(--accent)}@media(forced-colors:active){[type=range]{appearance:auto}}.field{display:flex;gap:10px;align-items:center;height:36px;min-width:0;white-space:nowrap}.field .name{max-width:50%;overflow:hidden;text-overflow:ellipsis}.field .value{flex:none;font-weight:600}.field select{min-width:0;height:28px;padding:0 6px;border:1px solid var(--line);font-weight:600}.menu{position:absolute;inset:0 auto auto 0;width:224px;margin:0;padding:4px;color:inherit}.menu>*{display:flex;gap:12px;align-items:center;justify-content:space-between;width:100%;min-height:28px;padding:0 8px;border-radius:var(--radius);text-align:start;overflow-wrap:anywhere}.menu label{cursor:pointer}.menu label:hover{background:var(--faint)}.menu p{margin-top:4px;border-top:1px solid var(--faint);border-radius:0}.menu :is(p,kbd){color:var(--muted);font:inherit}.menu kbd{width:13px;text-align:center}@media(pointer:coarse){.menu>*{min-height:38px}.menu kbd{display:none}}@media print{.controls>:not(.clock){display:none}}.viewport{position:relative;height:var(--scene-height, 360px);overflow:hidden;border-radius:var(--radius);background:var(--wash);break-inside:avoid}.viewport canvas{position:absolute;width:100%;height:100%;object-fit:contain}.message{position:absolute;inset:0;display:grid;place-content:center;justify-items:center;gap:10px;padding:16px max(16px,50% - 17em);color:var(--muted);text-align:center;overflow-wrap:anywhere;pointer-events:none}.message.error:before{width:26px;border:1.5px solid;border-radius:50%;font-weight:700;line-height:23px;content:"!" / ""}.message.loading{animation:appear .3s .4s backwards}@keyframes appear{0%{opacity:0}}.toast{position:absolute;bottom:10px;left:50%;width:max-content;max-width:92%;padding:4px 12px;translate:-50%}.toast:empty{opacity:0;pointer-events:none}.chart{display:flex;flex-direction:column;height:var(--chart-height, 200px);min-width:0;padding-top:12px;break-inside:avoid}.heading{display:flex;flex:none;flex-wrap:wrap;gap:0 12px;max-height:54px;overflow:hidden;line-height:18px;white-space:nowrap}.heading b{margin-right:auto;overflow:hidden;font-weight:600;text-overflow:ellipsis}.heading span,.x-name{color:var(--muted);font-size:12px}.heading .swatch{margin-right:5px}.x-name{flex:none;padding:0 12px 0 34px;overflow:hidden;line-height:16px;text-align:center;text-overflow:ellipsis;white-space:nowrap}.plot{position:relative;flex:1;direction:ltr;-webkit-user-select:none;user-select:none}.plot:after{position:absolute;inset:35% 0 auto 30px;color:var(--muted);text-align:center;pointer-events:none;content:attr(data-note)}.uplot,.u-over,.u-under,.u-axis,.playhead i,.hover i{position:absolute}.uplot canvas{display:block;width:100%;height:100%}.u-over{touch-action:pan-y pinch-zoom}.u-over.seeks{cursor:pointer}.playhead i,.hover i{top:0;left:0;pointer-events:none}.playhead .swatch,.hover .swatch{width:8px;height:8px;margin:-4px;box-shadow:0 0 0 1.5px var(--paper)}.hover .swatch{background:var(--paper);box-shadow:0 0 0 1.5px}.rule{height:100%;margin-left:-.5px;border-left:1px solid var(--muted)}.hover .rule{border-left-style:dotted}.values p{display:flex;gap:6px;align-items:center}.values span{flex:1;max-width:14em;overflow:hidden;text-overflow:ellipsis}.values b{margin-left:6px;font-weight:600}@media print{.uplot,.u-wrap{max-width:100%}.u-over{display:none}}:host{--paper: var(--replay-background, var(--md-default-bg-color, var(--bs-body-bg, Canvas)));--accent: var(--replay-accent, var(--md-typeset-a-color, var(--replay-color-1)));--radius: var(--replay-radius, var(--bs-border-radius, .2rem));--muted: color-mix(in srgb, currentcolor 76%, transparent);--line: color-mix(in srgb, currentcolor 22%, transparent);--faint: color-mix(in srgb, currentcolor 10%, transparent);--wash: color-mix(in srgb, currentcolor 3.5%, transparent)}:host>:where(:not(slot)){font-size:var(--replay-font-size, 13px);font-style:normal;font-weight:400;font-variant-numeric:tabular-nums;line-height:1.4;text-align:start}*{box-sizing:border-box;-webkit-print-color-adjust:exact;print-color-adjust:exact}[hidden][hidden][hidden]{display:none}p{margin:0}button,select,input{margin:0;color:inherit;font:inherit;accent-color:var(--accent);-webkit-tap-highlight-color:transparent}button,select{padding:0;border:0;border-radius:var(--radius);background:none}button,select,input,summary{cursor:pointer}option{background:var(--paper)}:disabled{opacity:.4;cursor:default}:focus-visible{outline:2px solid var(--accent);outline-offset:-2px}@media(hover:hover){:is(button,select):enabled:hover{background:var(--faint)}}.action{padding:4px 10px;border:1px solid var(--line)}.swatch{display:inline-block;flex:none;width:9px;height:9px;border-radius:50%;background:currentcolor;forced-color-adjust:none}.swatch.stroke{width:16px;height:0;border-top:2px solid;border-radius:0;background:none;vertical-align:middle}.tip,.menu,.toast{border:1px solid var(--faint);border-radius:var(--radius);background:var(--paper);box-shadow:0 2px 10px #00000024}.tip{position:absolute;top:0;left:0;z-index:1;padding:3px 8px;font-size:12px;white-space:nowrap;pointer-events:none}';var Lx=new Map;function zf(i){let e=Lx.get(i);return e||(e=new CSSStyleSheet,e.replaceSync(i),Lx.set(i,e)),e}function Xh(i,...e){let t=i.attachShadow({mode:"open"});return t.adoptedStyleSheets=[Ix,...e].map(zf),t}var Nx='<div class="viewport"><canvas role="application" aria-roledescription="3D view" tabindex="0" aria-description="Arrow keys turn the view, plus and minus zoom, W, A, S and D move it, and 0 resets it."></canvas><div class="tip" hidden></div><p class="message" role="status"></p><p class="toast" role="status"></p></div>';var iA=4e3,sA=new Map([["com","Centres of mass"],["contacts","Contact points"],["forces","Contact forces"],["frames","Body frames"],["joints","Joint axes"]]),$a=class{element=bi(Nx);canvas=It(this.element,"canvas");stage=null;#t=0;constructor(e){this.canvas.ariaLabel=e,this.canvas.hidden=!0}start(e,t={}){let{canvas:n}=this;n.hidden=!1;let s=Io.create(n,{...t,onHover:(r,o,a)=>{this.#e(r?t.describe?.(r)??r.name:"",o,a),t.onHover?.(r,o,a)},onContext:r=>{this.say(r?"Waiting for the browser to restore its graphics\u2026":""),t.onContext?.(r)}});return this.stage=s,n.hidden=!s,this.say(s?"":"The 3D view needs WebGL 2, which this browser does not offer."),s?(n.onkeydown=r=>{!qh(r)&&s.key(r)&&Yh(r)},s.setDark(il(this.element)),Xo(e,()=>{s.setDark(il(this.element)),t.onTheme?.(),matchMedia("print").matches&&s.draw()}),e.addEventListener("abort",()=>{clearTimeout(this.#t),s.dispose(),this.stage=null}),s):null}say(e,t="plain"){let n=It(this.element,".message");n.className=`message ${t}`,n.textContent=e}toast(e){let t=It(this.element,".toast");t.textContent=e,clearTimeout(this.#t),this.#t=setTimeout(()=>t.replaceChildren(),iA)}viewItems(e){let{stage:t}=this;if(!t)return[];let n=async()=>{let r=await t.snapshot(Mi(this.element,"var(--paper)"));Go(r,`${e()}.png`)},s=()=>this.toast("The frame could not be saved.");return[{label:"Reset view",key:"0",run:()=>t.resetView()},{label:"Save frame as PNG",run:()=>n().catch(s)}]}layerItems(e=this.stage?.layers??[]){let{stage:t}=this;if(!t||!e.length)return[];let n=s=>({label:sA.get(s)??s.replace(/^[a-z](?=[a-z]{2})/,r=>r.toUpperCase()),checked:t.hasLayer(s),run:r=>t.setLayer(s,r)});return["Show",...e.map(n)]}#e(e,t,n){let s=It(this.element,".tip");if(s.hidden=!e,!e)return;s.textContent=e;let r=this.element.clientWidth-s.offsetWidth,o=n-s.offsetHeight-12;s.style.translate=`${Si(t-s.offsetWidth/2,0,r)}px ${o<0?n+20:o}px`}},qh=i=>i.ctrlKey||i.metaKey||i.altKey;function Yh(i){i.preventDefault(),i.stopPropagation()}var rA=.6,oA=.25,$h=class{time=0;rate=1;paused=!0;duration=NaN;ticking=!1;#t;#e;#i=new Set;#n=0;#s=null;#r=0;constructor(e,t){this.#t=e,this.#e=t}get ended(){return this.time>=this.duration}play(){!this.paused||this.duration===0||(this.ended&&this.seek(0),this.paused=!1,this.#o(),this.#e("play"))}pause(){this.paused||(this.paused=!0,this.#o(),this.#e("pause"))}toggle(){this.paused?this.play():this.pause()}seek(e){this.time=Si(e,0,Number.isNaN(this.duration)?1/0:this.duration),this.#r=0,this.#e("timeupdate"),this.#e("seeked")}setRate(e){e!==this.rate&&(this.rate=e,this.#e("ratechange"))}setDuration(e){this.duration=e,this.time>e&&(this.time=e),e===0&&this.pause(),this.#o()}hold(e,t){t?this.#i.add(e):this.#i.delete(e),this.#o()}#o(){!this.paused&&!this.#i.size&&this.duration>0?this.#n||=requestAnimationFrame(this.#l):(cancelAnimationFrame(this.#n),this.#n=0,this.#s=null)}#l=e=>{let t=Math.min((e-(this.#s??e))/1e3,oA);this.#n=0,this.#s=e,this.#o(),this.ended?this.#t()?(this.#r+=t,this.#r>=rA&&this.seek(0)):(this.pause(),this.#e("ended")):(this.time=Math.min(this.time+t*this.rate,this.duration),this.ticking=!0,this.#e("timeupdate"),this.ticking=!1)}};var Dx="replay-player:before,.replay-frame{--views: var(--replay-slots, 1);--views-across: clamp(1, var(--views) - 2, 2);--keys-across: 2;--charts-across: 1;--one-view: min(var(--replay-height, clamp(260px, 56cqw, 440px)), 120cqw);--view-rows: round(up, var(--views) / var(--views-across), 1);--scene-height: calc(var(--one-view) * clamp(1, var(--view-rows) * .62, 2.5));--keys: var(--replay-variants, 1);--legend-height: calc(clamp(0, var(--keys) - 1, 1)*round(up, var(--keys) / var(--keys-across), 1)*28px) ;--params-height: calc(round(up, var(--replay-params, 0) / var(--charts-across), 1)*36px) ;--chart-height: 200px;--charts-height: calc( round(up, var(--replay-charts, 0) / var(--charts-across), 1) * var(--chart-height) )}@container replay-player (min-width: 520px){replay-player:before,.replay-frame{--views-across: 3;--keys-across: 5;--charts-across: 2}}@container replay-player (min-width: 1000px){replay-player:before,.replay-frame{--views-across: 4;--keys-across: 8;--charts-across: 3}}.replay-frame{grid-area:1 / 1;min-width:0}.sceneless :is(.viewport,.controls){display:none}.controls[inert],.params[inert]{opacity:.45}.controls[inert] :disabled{opacity:1}.message .action{pointer-events:auto}[aria-busy=true] :is(canvas,.charts){opacity:.5;transition:opacity .2s .25s}.caption{position:absolute;max-width:100%;padding:6px 10px;overflow:hidden;font-size:12px;pointer-events:none}.caption p,.legend button{display:flex;gap:0 6px;align-items:center;white-space:nowrap}.caption span,.legend span{overflow:hidden;text-overflow:ellipsis}.caption p{width:fit-content;max-width:100%;margin:0 -5px 1px;padding:0 5px;border-radius:var(--radius);background:color-mix(in srgb,var(--paper) 70%,transparent)}.drift{font-weight:600}.legend{display:grid;grid-auto-rows:28px;grid-template-columns:repeat(clamp(1,var(--keys),var(--keys-across)),minmax(0,max-content));justify-content:start;min-height:var(--legend-height)}.legend button{padding:0 12px}.legend .swatch{width:10px;height:10px;border:1.5px solid}.ghost .swatch{background:color-mix(in srgb,currentcolor 35%,transparent)}.off,[aria-pressed=false] span{color:var(--muted);text-decoration:line-through}:is(.off,[aria-pressed=false]) .swatch{background:none}.params{display:grid;grid-template-columns:repeat(var(--charts-across),minmax(0,1fr));column-gap:20px;align-content:start;min-height:var(--params-height)}.field{padding-inline-start:12px}.charts{--across: clamp(1, var(--replay-charts, 1), var(--charts-across));display:grid;grid-template-columns:repeat(var(--across),minmax(0,1fr));column-gap:20px;min-height:var(--charts-height)}.replay-frame:is(:not(.loaded),.waiting) .charts{background:linear-gradient(transparent 12px,var(--wash) 0) 0 0 / 100% var(--chart-height)}.waiting :is(.chart,.table,.drift,slot){visibility:hidden}.table summary{width:fit-content;padding:0 4px;color:var(--muted);font-size:12px;line-height:32px}.loaded:not(.sceneless) .results{min-height:calc(var(--charts-height) + 32px)}.scroller{overflow-x:auto}table{width:100%;border-collapse:collapse}th,td{padding:3px 4px 3px 12px;font-weight:400;text-align:end;white-space:nowrap}th:first-child{padding-inline-start:4px;text-align:start;white-space:normal;overflow-wrap:anywhere}thead{color:var(--muted)}tbody{border-top:1px solid var(--faint)}th[scope=rowgroup]{padding-top:6px;font-weight:600}th .swatch{margin-inline-end:6px}.downloads{display:flex;flex-wrap:wrap;gap:8px;padding:8px 4px;font-size:12px}slot,.failed :is(.controls,.legend,.params,.charts,.table,canvas,.captions){display:none}.failed slot{display:block;overflow-x:auto}:host([thumbnail]) .replay-frame,:host([thumbnail]) .viewport{position:absolute;inset:0;height:auto}:host([thumbnail]) :is(.controls,.legend,.params,.results,.captions,.action){display:none}.replay-frame:fullscreen{display:flex;flex-direction:column;gap:0 24px;padding:12px;background:var(--paper)}:fullscreen .main{display:flex;flex:1;flex-direction:column;min-width:0}:fullscreen .viewport{flex:1}:fullscreen .results{max-height:40%;overflow-y:auto}:fullscreen .charts{min-height:0}.loaded:fullscreen .results.results{min-height:0}@media(orientation:landscape){.replay-frame:fullscreen{flex-direction:row}:fullscreen .results{width:clamp(260px,30%,520px);max-height:none}:fullscreen .results:not(:has(.chart)){display:none}:fullscreen .charts{--across: 1}}@media print{.downloads,.table summary,.replay-frame:not(.loaded) :is(.main,.charts){display:none}.replay-frame:not(.loaded) slot{display:block}}";function Gf(i){let e=new URLSearchParams(i.slice(1)),t=Number.parseFloat(e.get("t")??"");if(!(t>=0&&t<1/0))return null;e.delete("t");let[[n,s]=["",""]]=e;return{player:s?"":n,time:t,params:e}}var Zh=()=>[...document.querySelectorAll("replay-player:not([thumbnail])")];function Hf({player:i},e){let t=Zh();if(!i){let n=s=>e&&e.compareDocumentPosition(s)&Node.DOCUMENT_POSITION_PRECEDING;return t.findLast(n)??t[0]}return t.find(n=>n.id===i)??t.find(n=>n.getAttribute("run")===i)??(/^\d+$/.test(i)?t[Number(i)-1]:void 0)}function Fx(i,e,t){let n=new URL(location.href),s=i.id||String(Zh().indexOf(i)+1),r=Object.entries(t).map(([l,c])=>[l,`${c}`]),o=Math.ceil(e*1e6-1e-4)/1e6+0,a=new URLSearchParams([["t",`${o}`],...r]);return n.hash=`${encodeURIComponent(s)}&${a}`,n.href}function Ux(i){let e=(n,s)=>{let r=Gf(n),o=r&&Hf(r,s);return o&&i(o,r),o};addEventListener("hashchange",()=>e(location.hash));let t=n=>{let s=n.target.closest?.("a"),r=s?.href?.split?.("#")[0]===location.href.split("#")[0];n.ctrlKey||n.metaKey||n.shiftKey||!s||!r||e(s.hash,s)&&(n.preventDefault(),n.stopPropagation())};addEventListener("click",t,!0)}var Ox=["split","row","overlay"],Za=(i,e)=>i.getAttribute(e)!=="false";function Ja(i,e){let t=Number.parseFloat(i.getAttribute(e)??"");return t>0&&t<1/0?t:void 0}function Wf(i,e){try{let t=JSON.parse(i.getAttribute(e)||"null");if(typeof t=="object")return t}catch{}throw new Error(`The attribute "${e}" must be a JSON list or object.`)}function lA(i){return typeof i=="string"?{keys:[i]}:{...i,keys:[i?.key??[],i?.keys??[]].flat()}}function Xf(i){let e=i.getAttribute("layout")||"split",t=Ox.find(o=>o===e);if(!t)throw new Error(`"${e}" is not a layout. There are: ${Ox.join(", ")}.`);let n=Wf(i,"camera"),s=Wf(i,"charts"),r=Wf(i,"overlays")??[];return{arrangement:{layout:t,spacing:Ja(i,"spacing"),camera:n,follow:n?.follow},charts:s&&[s].flat().map(lA),overlays:Array.isArray(r)?r.map(o=>[o,!0]):Object.entries(r)}}var Bx=new WeakMap;function kx(i,e){try{return JSON.parse(i??"")[e]??void 0}catch{return}}function qf(i,e){for(let t of document.querySelectorAll("[data-replay-fact][data-settings]")){if(t.dataset.run!==i)continue;let n=Bx.get(t)??{html:t.innerHTML,title:t.title};Bx.set(t,n),t.innerHTML=e<0?n.html:kx(t.dataset.settings,e)??"\u2013",n.title&&(t.title=kx(t.dataset.titles,e)??n.title)}}var Ms=(i,e)=>i.color?yu(i.color):Wo(e),Jh=i=>[...new Set(i.variants.flatMap(e=>[...e.metrics.keys()]))];function No({header:i},e){let t=i.quantities?.[e];return{label:t?.label||e,unit:t?.unit??""}}var Kh=(i,e)=>i.variants.find(t=>t.slot===e.slot&&!t.ghost);function zx({variants:i},e,t){let n=Math.sign(t),s=e;for(let r=0;r<Math.abs(t);r++){let o=l=>(l-s)*n>2e-6,a=i.flatMap(({times:l})=>(n>0?l.find(o):l.findLast(o))??[]);a.length&&(s=n>0?Math.min(...a):Math.max(...a))}return s}var jh=class{#t;#e;#i;#n=[];#s=[];constructor(e,t,n){this.#t=e,this.#e=t,this.#i=n}show(e){this.#s=e;for(let t of this.#n.splice(e.length))t.destroy();e.forEach(({spec:t,setting:n},s)=>{this.#n[s]?this.#n[s].set(t):this.#r(s),this.#n[s].setPlayhead(n?.x??this.#e.time)})}setTime(e){this.#n.forEach((t,n)=>{this.#s[n].setting||t.setPlayhead(e)})}#r(e){let t=new Jr(this.#s[e].spec,{onScrub:n=>this.#e.hold("scrubbing",n),onSeek:n=>{let{setting:s}=this.#s[e];s?this.#i(s.valuesAt(n)):this.#e.seek(n)}});this.#n.push(t),this.#t.append(t.element)}};var Vx='<div class="replay-frame" role="group"><div class="main"><div class="legend" role="group" aria-label="Variants to show"></div><div class="params"></div></div><div class="results"><div class="charts"></div><slot></slot></div></div>';function Gx(i,{step:e,fullscreen:t,locked:n}){return s=>{let r=s.target;if(qh(s)||r.matches("select"))return;let o=r.matches(".scrubber"),a=s.shiftKey?10:1,l={k:()=>i.toggle(),f:t,",":()=>e(-1),".":()=>e(1)},c={" ":l.k,Home:()=>i.seek(0),End:()=>i.seek(i.duration)},h={ArrowLeft:()=>e(-a),ArrowDown:()=>e(-a),ArrowRight:()=>e(a),ArrowUp:()=>e(a)},u={...l,...(o||r.matches("canvas"))&&c,...o&&h}[s.key];!u||n()||(Yh(s),u())}}var eu=i=>i.values.every(e=>typeof e=="number"),tu=i=>i.label||i.name;function Yf(i,e){return typeof e=="boolean"?e?"on":"off":Js(typeof e=="number"?li(e,6):e,i.unit)}var Qh=class{params;choices;constructor({params:e=[],settings:t=[],values:n,facts:s={}}){let r=Object.fromEntries(e.map(o=>[o.name,o.default]));this.choices=[{values:{...r,...n},facts:s,index:-1},...t.map((o,a)=>({...o,values:{...r,...o.values},facts:o.facts??{},index:a}))],this.params=e.map(o=>{let a=this.choices.map(c=>c.values[o.name]),l=[...new Set([...o.values,...a])].filter(c=>a.includes(c));return eu(o)&&l.sort((c,h)=>Number(c)-Number(h)),{...o,values:l}}).filter(o=>o.values.length>1)}closest(e,t){let n=({values:s})=>this.params.filter(({name:r})=>s[r]!==e.values[r]).length;return this.choices.filter(({values:s})=>Object.keys(t).every(r=>s[r]===t[r])).sort((s,r)=>n(s)-n(r))[0]}parse(e){let t=this.params.map(({name:n,values:s})=>{let r=e.get(n);return[n,s.find(o=>`${o}`===r||r&&o===+r)]});return Object.fromEntries(t.filter(([,n])=>n!==void 0))}};function Hx(i,e,t){let n=tu(i),s=i.values.map(l=>Yf(i,l)),r=i.values.indexOf(e),o=l=>t({[i.name]:i.values[l]});if(!eu(i))return Of(n,s,r,o);let a=l=>s[l];return Uf({label:n,min:0,max:s.length-1,step:1,value:r,text:a,onChange:o})}var hA={label:"Time",unit:"s"},uA=[4,5],Wx=[[],[6,5],[1,4]];function Xx(i,e,t){let n=i.metrics.get(e),s=t?i.metrics.get(t):i.times;return s&&n&&{x:s,y:n,times:t?i.times:void 0}}function dA(i,e){let t=e.map(r=>No(i,r)),[n]=t[0].label.split(/[\s._/[]/);return{label:t.every(({label:r})=>r.split(/[\s._/[]/)[0]===n)&&n&&e.length>1?n:t.map(({label:r})=>r).join(", "),unit:[...new Set(t.map(({unit:r})=>r).filter(Boolean))].join(", ")}}function fA({replay:i,hidden:e},t){let{keys:n,scene:s}=t,r=dA(i,n),o=t.x?No(i,t.x):hA,a={label:t.label||r.label,unit:t.unit||r.unit,log:t.log},l=i.variants.map((y,p)=>({variant:y,color:Ms(y,p),off:e.has(p)})).filter(({variant:y})=>s==null||y.scene===`${s}`).filter(({variant:y})=>n.some(p=>y.metrics.has(p)));if(n.length===1){let y=l.sort((p,g)=>Number(p.variant.ghost)-Number(g.variant.ghost)).flatMap(({variant:p,color:g,off:b})=>{let E=Xx(p,n[0],t.x),T=p.ghost?uA:void 0;return E?[{...E,label:p.label,color:g,dash:T,hidden:b}]:[]});return[{spec:{x:o,y:a,lines:y}}]}let c=i.variants.length>1,h=c&&n.length<=Wx.length,d=l.map(({variant:y,color:p,off:g})=>({title:c?{text:y.label,color:p}:void 0,lines:n.flatMap((b,E)=>{let T=Xx(y,b,t.x),P=h?{color:p,dash:Wx[E]}:{color:Wo(E)};return T?[{...T,...P,label:No(i,b).label,hidden:g}]:[]})})),u=d.flatMap(({lines:y})=>y.filter(p=>!p.hidden)),f=y=>ia(u.map(p=>p[y]),y==="y"&&a.log),m={x:f("x"),y:f("y")};return d.map(y=>({spec:{...y,x:o,y:a,spans:m,legend:!0}}))}function pA(i,e,t,n){let s=i.params.find(u=>!n.x||u.name===n.x),r=i.choices.map(({facts:u})=>u[t]).find(Boolean),o=n.label||r?.label||t,a={label:o,unit:n.unit||r?.unit,log:n.log};if(!s)return{spec:{x:{label:n.x??""},y:a,lines:[]}};let l=eu(s),c=s.values.map((u,f)=>l?Number(u):f),h=s.values.map(u=>{let f=i.closest(e,{...e.values,[s.name]:u})?.facts[t];return["number","boolean"].includes(typeof f?.value)?Number(f?.value):NaN});return{spec:{x:l?{label:tu(s),unit:s.unit,log:c[0]>0&&Math.max(...c)>=50*c[0]}:{label:tu(s),names:s.values.map(u=>Yf(s,u))},y:a,markers:!0,lines:[{label:o,color:"var(--accent)",x:c,y:h}]},setting:{x:c[s.values.indexOf(e.values[s.name])],valuesAt:u=>({[s.name]:s.values[c.indexOf(u)]})}}}function qx(i,e){return(e??Jh(i.replay).map(n=>({keys:[n]}))).flatMap(n=>n.fact?pA(i.sweep,i.choice,n.fact,n):n.keys.length?fA(i,n):[])}var mA=({geometry:i,deformables:e,marks:t})=>i.shapes.length+e.length+t.length>0,nu=class{viewport;#t=$e("div","captions");#e;#i;#n=null;#s=[];#r=[];#o=0;#l=!0;constructor(e,t,n){this.viewport=new $a(e),this.viewport.canvas.after(this.#t),this.#e=t,this.#i=n}show(e,t,n){let{variants:s}=e.replay,{viewport:r}=this,o=s.some(mA),a=o&&!r.stage;this.#n=e,this.#s=s.map(pl),a&&this.#d();let{stage:l}=r;if(o?l&&r.say(""):r.say("This run has nothing to draw."),l){let c=s.map((h,d)=>({...h,color:this.#c(d)}));if(l.setActors(c,t.arrangement,n&&!a),a||!n)for(let h of t.overlays)l.setLayer(...h)}this.showHidden(),this.#a(),l?l.draw():this.#i()}showHidden(){let{stage:e}=this.viewport;this.#n?.replay.variants.forEach((t,n)=>{e?.setVisible(n,!this.#n?.hidden.has(n))}),this.#u()}setTime(e,t=!1){this.#o=e,this.#l&&(this.#a(),t&&this.viewport.stage?.draw())}#a(){this.viewport.stage?.setFrames(this.#s.map(e=>e(this.#o)));for(let e of this.#r)e(this.#o)}#c(e){let t=this.#n.replay.variants[e];return t.color??nl(this.viewport.element,Ms(t,e))}#d(){let e=this.#e,t=this.viewport.start(e,{onDraw:this.#i,onViews:()=>this.#u(),onTheme:()=>{for(let s of this.#s.keys())t?.setColor(s,this.#c(s));this.#a()},describe:s=>this.#h(s)}),n=!1;Ps(this.viewport.element,e,s=>{this.#l=s,s&&n&&this.#a(),n=!s})}#h({actor:e,name:t}){let n=this.#n?.replay.variants??[];return t&&n.length>1?`${t} \xB7 ${n[e].label}`:t}#u(){if(!this.#n)return;let{replay:e,hidden:t}=this.#n,{stage:n}=this.viewport,s={actors:[...e.variants.keys()]},r=n?n.views:[s];this.#r=[];let o=r.map(({x:a,y:l,width:c,height:h,actors:d})=>{let u=$e("div","caption");for(let[f,m]of Object.entries({left:a,top:l,width:c,height:h}))m!==void 0&&u.style.setProperty(f,`${m}px`);for(let f of d){let m=e.variants[f];if(!m||r.length===1&&!m.drift)continue;let y=$e("span","",m.label),p=$e("p",t.has(f)?"off":"",qn(Ms(m,f)),y);m.drift&&p.append(this.#f(m,m.drift)),u.append(p)}return u});this.#t.replaceChildren(...o);for(let a of this.#r)a(this.#o)}#f(e,{identical:t,distance:n}){let s=$e("b","drift"),r=Kh(this.#n.replay,e)?.label;return s.title=`Compared with ${r}, before any rounding`,this.#r.push(o=>{let a=n[js(e.times,o)],l=Number.isFinite(a)?`${_u(a)} apart`:"\u2013";Ur(s,t?"bit-identical":l)}),s}};var Yx='<details class="table"><summary>Table of values</summary><div class="scroller" role="group" tabindex="0" aria-label="Table of values"><table><thead><tr><th scope="col">Variant</th><th scope="col">Final</th><th scope="col">Least</th><th scope="col">Greatest</th></tr></thead></table></div><p class="downloads"><button type="button" class="action summary-csv">Download table as CSV</button><button type="button" class="action frames-csv">Download every frame as CSV</button></p></details>';function xA(i){let e=s=>i.variants.flatMap((r,o)=>{let a=s(r);return a?{variant:r,color:Ms(r,o),series:a}:[]}),t=Jh(i).map(s=>({name:s,...No(i,s),rows:e(r=>r.metrics.get(s))})),n=e(s=>s.drift?.distance).map(s=>{let r=`Distance from ${Kh(i,s.variant)?.label}`;return{name:r,label:r,unit:"m",rows:[s]}});return[...t,...n]}var $x=i=>[i[i.length-1],...Or(i)];function _A(i){if(typeof i!="string")return Number.isFinite(i)?`${Number(i?.toPrecision(10))}`:"";let e=/^[=+\-@\t\r]/.test(i)&&Number.isNaN(Number(i))?`'${i}`:i;return/[",\r\n]/.test(e)?`"${e.replaceAll('"','""')}"`:e}function Zx(i,e){let t=i.map(n=>`${n.map(_A).join()}\r
`);Go(new Blob(["\uFEFF",...t],{type:"text/csv"}),`${e}.csv`)}var iu=class{element=bi(Yx);#t=null;#e=[];constructor(e,t){let{element:n}=this,s=!1,r=()=>{s=n.open,n.open=!0};addEventListener("beforeprint",r,{signal:e}),addEventListener("afterprint",()=>n.toggleAttribute("open",s),{signal:e}),It(n,".summary-csv").onclick=()=>Zx(this.#i(),t()),It(n,".frames-csv").onclick=()=>Zx(this.#n(),`${t()}-frames`),n.hidden=!0}show(e){let t=It(this.element,"table");this.#t=e,this.#e=xA(e),this.element.hidden=!this.#e.length;let n=(a,...l)=>Object.assign($e("th","",...l),{scope:a}),s=a=>$x(a).map(l=>$e("td","",li(l))),r=e.variants.length===1,o=this.#e.map(({label:a,unit:l,rows:c})=>{let h=Ks(a,l);if(r)return $e("tbody","",$e("tr","",n("row",h),...s(c[0].series)));let d=Object.assign(n("rowgroup",h),{colSpan:4}),u=c.map(({variant:f,color:m,series:y})=>$e("tr","",n("row",qn(m),f.label),...s(y)));return $e("tbody","",$e("tr","",d),...u)});It(t,"th").textContent=r?"Quantity":"Variant",t.replaceChildren(It(t,"thead"),...o)}#i(){let e=this.#e.flatMap(({name:t,unit:n,rows:s})=>s.map(({variant:r,series:o})=>[r.label,t,n,...$x(o)]));return[["variant","metric","unit","final","least","greatest"],...e]}#n(){let e=this.#e,t=(this.#t?.variants??[]).flatMap(n=>{let s=e.map(({rows:r})=>r.find(o=>o.variant===n)?.series);return[...n.times].map((r,o)=>[n.label,r,...s.map(a=>a?.[o])])});return[["variant","time (s)",...e.map(({name:n,unit:s})=>Ks(n,s))],...t]}};var yA=48,su=class{element=bi(Vx);scene;#t;#e;#i;#n;#s;#r;#o=[];#l=null;constructor(e,t,n,s){let{element:r}=this,o=e.getAttribute("label")||"Simulation replay";this.#t=e,this.#e=t,this.#i=s,this.scene=new nu(o,n,s.drawn),this.#s=new jh(It(r,".charts"),t,s.choose),this.#r=new iu(n,()=>this.#u()),this.#n=new Ya({onToggle:()=>t.toggle(),onSeek:a=>t.seek(a),onScrub:a=>t.hold("scrubbing",a),onRate:a=>t.setRate(a),menu:()=>this.#m(),fullscreen:r,onFullscreen:a=>{let{stage:l}=this.scene.viewport;l&&(l.wheelZooms=a)}}),r.ariaLabel=o,r.onkeydown=Gx(t,{step:a=>this.#h(a),fullscreen:()=>this.#n.toggleFullscreen(),locked:()=>this.#n.element.inert}),It(r,".main").prepend(this.scene.viewport.element,this.#n.element),It(r,".charts").after(this.#r.element),n.addEventListener("abort",()=>this.#s.show([])),this.#n.setTime(0,0),this.update()}show(e,t,n){let{sweep:s,choice:r,replay:o}=e,a=s!==this.#l?.cast.sweep,l=It(this.element,".params");if(this.#l={cast:e,options:t},a){let{choose:h}=this.#i;this.#o=s.params.map(d=>Hx(d,r.values[d.name],h)),l.replaceChildren(...this.#o.map(d=>d.element))}this.#d(e),this.#r.show(o);let c=this.#c();if(a||!n){let h=new Set(o.variants.map(d=>d.slot)).size;this.#a("slots",t.arrangement.layout==="split"?h:Math.min(h,1)),this.#a("variants",o.variants.length),this.#a("params",s.params.length),this.element.classList.toggle("sceneless",!h&&c+s.params.length>0)}this.#a("charts",c),this.element.classList.add("loaded"),this.update(),this.scene.show(e,t,n)}showChoice(e,t){this.element.ariaBusy=`${t}`,this.#l?.cast.sweep.params.forEach(({name:n,values:s},r)=>{this.#o[r].set(s.indexOf(e.values[n]))})}reveal(){let{element:e}=this.scene.viewport,{top:t,bottom:n}=e.getBoundingClientRect();(t<yA||n>innerHeight)&&e.scrollIntoView({block:"center"})}fail(e){let{viewport:t}=this.scene;t.say(`This replay could not be shown. ${e}`,"error"),It(t.element,".message").append(wr("action",this.#i.retry,"Try again")),this.element.classList.remove("loaded"),this.element.classList.add("failed")}update(){let e=Ja(this.#t,"height"),t=this.#t.hasAttribute("wait");this.#a("height",e?`${e}px`:""),this.element.classList.toggle("waiting",t),this.#n.element.inert=It(this.element,".params").inert=t||!this.#l,this.#n.setPlaying(!this.#e.paused),this.#n.setRate(this.#e.rate),this.tick()}tick(){if(!this.#l)return;let{time:e,duration:t,ticking:n}=this.#e;this.#n.setTime(e,t),this.#s.setTime(e),this.scene.setTime(e,n)}#a(e,t){this.element.style.setProperty(`--replay-${e}`,`${t}`)}#c(){if(!this.#l||this.#t.hasAttribute("thumbnail"))return 0;let e=qx(this.#l.cast,this.#l.options.charts);return this.#s.show(e),e.length}#d({replay:{variants:e},hidden:t}){let n=(e.length>1?e:[]).map((s,r)=>{let o=()=>{t.delete(r)||t.add(r),l.ariaPressed=`${!t.has(r)}`,this.scene.showHidden(),this.#c()},a=$e("span","",s.label),l=wr(s.ghost?"ghost":"",o,qn(Ms(s,r)),a);return l.title=s.label,l.ariaPressed=`${!t.has(r)}`,l});It(this.element,".legend").replaceChildren(...n)}#h(e){this.#l&&(this.#e.pause(),this.#e.seek(zx(this.#l.cast.replay,this.#e.time,e)))}#u(){let e=this.#t;return(e.getAttribute("run")||e.id||"replay").replace(/[^\p{L}\p{N}._-]+/gu,"-")}async#f(){let{sweep:e,choice:t}=this.#l?.cast??{},n=e?.params.map(({name:r})=>[r,t?.values[r]])??[],s=Fx(this.#t,this.#e.time,Object.fromEntries(n));try{await navigator.clipboard.writeText(s),this.scene.viewport.toast("Link copied")}catch{history.replaceState(history.state,"",s),this.scene.viewport.toast("The link is in the address bar")}}#m(){let e=this.#t,{viewport:t}=this.scene;return[{label:"Previous frame",key:",",keepOpen:!0,run:()=>this.#h(-1)},{label:"Next frame",key:".",keepOpen:!0,run:()=>this.#h(1)},{label:"Loop",checked:Za(e,"loop"),run:n=>e.setAttribute("loop",`${n}`)},...t.viewItems(()=>`${this.#u()}-${this.#e.time.toFixed(3)}s`),{label:"Copy link to this moment",run:()=>this.#f()},...t.layerItems()]}};var vA=8;async function bA(i,e){document.readyState==="loading"&&await new Promise(n=>addEventListener("DOMContentLoaded",n,{signal:e}));let t=i.querySelector('script[type="application/json"]')?.textContent;if(!t)throw new Error('It has no "src", and holds no replay.');return t}var ru=class i{sweep;#t;#e;#i=new Map;static async open(e,t){let n=e.getAttribute("src"),s=Bf(n??""),r=await(n?Wh(n,t):bA(e,t));return new i(ul(r),s)}constructor(e,t){this.sweep=new Qh(e),this.#t=e,this.#e=t}read(e){let t=this.#i,n=t.get(e)??dl(this.#t,this.#e,e.asset);t.delete(e),t.set(e,n),n.catch(()=>t.delete(e));let[s]=t.keys();return t.size>vA&&t.delete(s),n}};var SA=600,ou=class{figure;signal;cast=null;error=null;#t=new AbortController;#e;#i;#n;#s;#r;constructor(e,t,n){let{signal:s}=this.#t;this.signal=s,this.#e=e,this.#i=t,this.#n=n,this.figure=new su(e,t,s,{...n,drawn:()=>this.#a("ready")}),this.#a("loading"),Ps(e,s,r=>r&&this.load(),SA),Ps(this.figure.element,s,r=>t.hold("unseen",!r))}load(){return this.#s??=this.#o().catch(e=>{this.#l(e)}),this.#s}redisplay(e){try{this.cast&&this.figure.show(this.cast,Xf(this.#e),e)}catch(t){this.#l(t)}}async choose(e){let t=await this.load();if(!t||!this.cast)return;let n=t.sweep.closest(this.#r??this.cast.choice,e);if(!n)throw new RangeError(`No setting was recorded with ${JSON.stringify(e)}.`);this.#r=n,this.figure.showChoice(n,!0);try{let s=await t.read(n);if(this.#r!==n||!this.cast||this.cast.choice===n)return;this.cast={...this.cast,replay:s,choice:n},this.#i.setDuration(s.duration),this.redisplay(!0),qf(this.#e.getAttribute("run")??"",n.index),this.#e.dispatchEvent(new Event("settingchange",{bubbles:!0}))}catch(s){throw this.#r===n&&(this.#r=this.cast?.choice,this.figure.scene.viewport.toast(`That setting could not be loaded. ${kf(s)}`)),s}finally{let s=this.cast?.choice;s&&s===this.#r&&this.figure.showChoice(s,!1)}}end(){this.#t.abort(),this.#i.hold("unseen",!0),this.#i.hold("scrubbing",!1),this.cast&&this.cast.choice.index>=0&&qf(this.#e.getAttribute("run")??"",-1),this.cast=null,this.figure.element.remove()}async#o(){this.figure.scene.viewport.say("Loading the replay\u2026","loading");let e=await ru.open(this.#e,this.signal),{sweep:t}=e,[n]=t.choices,s=await e.read(n);if(this.signal.aborted)return;let r=Xf(this.#e);return this.cast={replay:s,sweep:t,choice:n,hidden:new Set},this.#i.setDuration(s.duration),this.#n.loaded(),this.figure.show(this.cast,r,!1),e}#l(e){this.signal.aborted||(this.error=e instanceof Error?e:new Error(`${e}`),this.cast=null,this.#i.pause(),this.figure.fail(this.error.message),this.#a("error"))}#a(e){let t=this.#e;t.getAttribute("state")===e||this.error&&e!=="error"||(t.setAttribute("state",e),e!=="loading"&&t.dispatchEvent(new Event(e)))}};var $f=i=>i.duration/3||0;function Jx(i,e,t){let n=i.closest("a")??i,s=()=>{Ho()||!e.paused||(e.seek(0),e.play())},r=()=>{e.paused||(e.pause(),e.seek($f(e)))};for(let o of["pointerenter","focusin"])n.addEventListener(o,s,{signal:t});for(let o of["pointerleave","focusout"])n.addEventListener(o,r,{signal:t})}var Kx=["layout","spacing","camera","overlays"],au=class i extends HTMLElement{static observedAttributes=[...Kx,"src","charts","height","speed","wait"];#t=Xh(this,Dx);#e=new $h(()=>this.loop,e=>this.#o(e));#i=null;#n=!1;static define(){customElements.define("replay-player",i),Ux((e,t)=>e.#l(t))}get src(){return this.getAttribute("src")??""}set src(e){this.setAttribute("src",e)}get currentTime(){return this.#e.time}set currentTime(e){if(!Number.isFinite(Number(e)))throw new TypeError("currentTime must be finite.");this.#e.seek(Number(e))}get duration(){return this.#e.duration}get paused(){return this.#e.paused}get ended(){return this.#e.ended&&!this.loop}get playbackRate(){return this.#e.rate}set playbackRate(e){if(!(e>0&&e<1/0))throw new RangeError("playbackRate must be above 0.");this.#e.setRate(Number(e))}get loop(){return Za(this,"loop")}set loop(e){this.setAttribute("loop",`${!!e}`)}get error(){return this.#i?.error??null}get values(){return{...this.#i?.cast?.choice.values}}async play(){this.#n=!0,this.removeAttribute("wait"),this.#e.play(),await this.#i?.load()}pause(){this.#n=!0,this.#e.pause()}async setValues(e){let t=this.getAttribute("run");for(let n of Zh())t&&n!==this&&n.getAttribute("run")===t&&n.#i?.choose(e).catch(()=>{});await this.#i?.choose(e)}connectedCallback(){if(!this.isConnected)return;this.#s();let e=Gf(location.hash);e&&!this.#n&&Hf(e)===this&&this.#l(e)}disconnectedCallback(){this.#i?.end(),this.#i=null,this.#e.setDuration(NaN)}attributeChangedCallback(e,t,n){let s=this.#i;if(t!==n&&(e==="speed"&&this.#e.setRate(Ja(this,e)??1),!!s))if(e==="src")this.#n=!1,this.#e.pause(),this.#e.seek(0),this.#s();else if(e==="charts"||Kx.includes(e))s.redisplay(e==="charts");else{if(s.figure.update(),e!=="wait")return;n===null?this.#r():this.#e.pause()}}#s(){this.disconnectedCallback();let e=this.#e,t=this.hasAttribute("thumbnail"),n=new ou(this,e,{loaded:()=>{t?e.paused&&e.seek($f(e)):this.#r()},choose:s=>this.setValues(s).catch(()=>{}),retry:()=>this.#s().load()});return this.#i=n,n.figure.element.inert=t,this.#t.append(n.figure.element),t&&Jx(this,e,n.signal),n}#r(){!(this.#n||this.hasAttribute("wait")||Ho())&&Za(this,"autoplay")&&this.#e.play()}#o(e){e==="timeupdate"?this.#i?.figure.tick():this.#i?.figure.update(),this.dispatchEvent(new Event(e))}async#l({time:e,params:t}){this.pause(),this.#e.seek(e),requestAnimationFrame(()=>this.#i?.figure.reveal());let n=(await this.#i?.load())?.sweep.parse(t)??{};Object.keys(n).length&&(await this.setValues(n).catch(()=>{}),this.#e.seek(e))}};var jx='replay-player:before,.replay-frame{--views: var(--replay-slots, 1);--views-across: clamp(1, var(--views) - 2, 2);--keys-across: 2;--charts-across: 1;--one-view: min(var(--replay-height, clamp(260px, 56cqw, 440px)), 120cqw);--view-rows: round(up, var(--views) / var(--views-across), 1);--scene-height: calc(var(--one-view) * clamp(1, var(--view-rows) * .62, 2.5));--keys: var(--replay-variants, 1);--legend-height: calc(clamp(0, var(--keys) - 1, 1)*round(up, var(--keys) / var(--keys-across), 1)*28px) ;--params-height: calc(round(up, var(--replay-params, 0) / var(--charts-across), 1)*36px) ;--chart-height: 200px;--charts-height: calc( round(up, var(--replay-charts, 0) / var(--charts-across), 1) * var(--chart-height) )}@container replay-player (min-width: 520px){replay-player:before,.replay-frame{--views-across: 3;--keys-across: 5;--charts-across: 2}}@container replay-player (min-width: 1000px){replay-player:before,.replay-frame{--views-across: 4;--keys-across: 8;--charts-across: 3}}:where(:root){--replay-color-1: light-dark(#0072b2, #4aa8e8);--replay-color-2: light-dark(#d55e00, #f5823a);--replay-color-3: light-dark(#009e73, #2fc49a);--replay-color-4: light-dark(#cc79a7, #e8a0c8);--replay-color-5: light-dark(#e69f00, #f0d442);--replay-color-6: light-dark(#56b4e9, #b0e2fa);--replay-color-7: light-dark(#555c66, #9aa1ab);--replay-color-8: light-dark(#882255, #c9557f)}:where(replay-player){position:relative;display:grid;grid-template-columns:minmax(0,1fr);width:100%;container:replay-player / inline-size}replay-player[hidden]{display:none}@media screen and (scripting:enabled){replay-player:before{--table-height: calc(min(1, var(--replay-variants, 0))*32px) ;grid-area:1 / 1;height:calc(min(1,var(--views)) * (var(--scene-height) + 40px) + var(--legend-height) + var(--params-height) + var(--charts-height) + var(--table-height));pointer-events:none;content:""}replay-player:not(:defined)>*{position:absolute;max-height:100%;animation:replay-wait 8s}replay-player:is([state=ready],[state=error],[thumbnail]):before{content:none}replay-player[thumbnail]{aspect-ratio:16 / 10}}@keyframes replay-wait{0%,to{visibility:hidden}}';customElements.get("replay-player")||(Object.assign(globalThis,{[Symbol.for("mkdocs-replay.kit")]:Vf}),document.adoptedStyleSheets=[...document.adoptedStyleSheets,zf(jx)],au.define());})();
/*! Bundled license information:

three/build/three.core.js:
three/build/three.module.js:
  (**
   * @license
   * Copyright 2010-2026 Three.js Authors
   * SPDX-License-Identifier: MIT
   *)
*/
